// What the browser keeps for us. With storage switched off, things last until the page is closed.

/** @template T @param {"localStorage" | "sessionStorage"} storage @param {string} name @param {T} first */
export function kept(storage, name, first) {
  let value = first;
  try {
    value = JSON.parse(window[storage].getItem(name) ?? "null") ?? first;
  } catch {}
  return {
    get: () => value,
    /** @param {T} changed */
    set(changed) {
      value = changed;
      try {
        window[storage].setItem(name, JSON.stringify(value));
      } catch {}
    },
  };
}

/** `crypto.randomUUID` needs HTTPS. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const device = kept("localStorage", "token", randomId());
device.set(device.get());
/** Proves which seat is this device's. */
export const token = device.get();
