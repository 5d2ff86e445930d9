// The page's end of generator/serving/updates.py. It comes back by itself after sleep or a restart of the server.

const SILENCE_MS = 6000;
const RETRY_MS = 700;

/**
 * "refused" is a server that answers, but no longer at this page's address.
 * @typedef {"connected" | "lost" | "refused"} Contact
 */

/**
 * Each connection starts with the whole state, so nothing that was missed matters.
 * @param {() => string} address Of the WebSocket, relative to the page.
 * @param {(state: any) => void} onState
 * @param {(contact: Contact) => void} onContact
 * @returns {() => void} Connects afresh, as when the address has changed.
 */
export function follow(address, onState, onContact) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let attempt = 0;
  let heard = Date.now();

  function drop() {
    attempt += 1;
    clearTimeout(timer);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  /** @param {Contact} contact */
  function lose(contact) {
    drop();
    onContact(contact);
    timer = setTimeout(reconnect, RETRY_MS);
  }

  function expectWord() {
    clearTimeout(timer);
    timer = setTimeout(() => lose("lost"), SILENCE_MS);
  }

  function connect() {
    drop();
    expectWord();
    socket = new WebSocket(new URL(address(), location.href).href.replace("http", "ws"));
    socket.onclose = () => lose("lost");
    socket.onmessage = (event) => {
      heard = Date.now();
      expectWord();
      if (event.data) {
        socket?.send(""); // ready for the next
        onState(JSON.parse(event.data));
      }
      onContact("connected");
    };
  }

  // Browsers put off a WebSocket for longer after each failure, so a plain request looks for the server.
  async function reconnect() {
    drop();
    expectWord();
    const mine = attempt;
    const reply = await fetch(".", { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (mine !== attempt) return;
    if (reply?.ok) connect();
    else lose(reply?.status === 404 ? "refused" : "lost");
  }

  // Timers stand still while a phone sleeps, and its socket may die with no event.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - heard > SILENCE_MS / 2) lose("lost");
  });
  addEventListener("offline", () => lose("lost"));
  connect();
  return connect;
}
