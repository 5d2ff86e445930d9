// Pictures load a few at a time, those on show first. A browser opens only six connections to a server, and a tap
// would otherwise wait behind every picture that the server has yet to draw.

const AT_ONCE = 2;
/** Addresses that the browser has in its cache. @type {Set<string>} */
const arrived = new Set();
/** @type {Set<string>} */
const loading = new Set();
/** @type {Map<HTMLImageElement, string>} */
const waiting = new Map();

/** @param {HTMLImageElement} image @param {string} address */
export function loadInTurn(image, address) {
  waiting.delete(image);
  if (arrived.has(address)) image.src = address;
  else waiting.set(image, address);
}

/** Call it after each drawing. */
export function loadPictures() {
  for (const image of waiting.keys()) if (!image.isConnected) waiting.delete(image);
  if (loading.size >= AT_ONCE) return;
  const queue = [...waiting].map(([image, address]) => ({ address, far: distance(image) }));
  for (const { address } of queue.sort((one, other) => one.far - other.far)) {
    if (loading.size < AT_ONCE && !loading.has(address)) load(address);
  }
}

/** @param {string} address */
function load(address) {
  /** @param {boolean} hasArrived */
  function finish(hasArrived) {
    loading.delete(address);
    if (hasArrived) arrived.add(address);
    for (const [image] of [...waiting].filter(([, wanted]) => wanted === address)) {
      waiting.delete(image);
      if (hasArrived) image.src = address;
      else image.dispatchEvent(new Event("error"));
    }
    loadPictures();
  }
  loading.add(address);
  Object.assign(new Image(), { onload: () => finish(true), onerror: () => finish(false), src: address });
}

/** How far outside the screen it is. Those in the open sheet come before the rest. @param {Element} image */
function distance(image) {
  const { top, bottom } = image.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom) + (image.closest("dialog") ? 0 : innerHeight);
}
