// The QR code that invites other phones.

import { h } from "../dom.js";
import { kept } from "../kept.js";
import { page, redraw } from "../page.js";
import { button } from "./parts.js";

/** The name of the network that the host has switched to. */
const chosen = kept("localStorage", "network", "");

export function joinCode() {
  const networks = page.state?.networks ?? [];
  const place = Math.max(
    0,
    networks.findIndex(({ name }) => name === chosen.get()),
  );
  const address = networks[place]?.url ?? page.state?.join;
  if (!address) return null;
  const next = networks[(place + 1) % networks.length];
  function change() {
    chosen.set(next.name);
    redraw();
  }
  const src = `join.svg?address=${encodeURIComponent(address)}`;
  return h(
    "figure.join",
    null,
    h("img", { key: src, src, alt: `A QR code for ${address}` }),
    h(
      "figcaption",
      null,
      "Scan to join, on the same Wi-Fi",
      networks.length > 1 && [h("small", null, networks[place].name), button("Try another network", change)],
    ),
  );
}
