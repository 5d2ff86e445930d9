// Keeps the page in step with the server. Users' text only ever goes into textContent.

const byId = (id) => document.getElementById(id);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const folded = (text) => text.normalize("NFKD").replace(/[\p{M}*]/gu, "").toLowerCase();

let state = null;
let sections = new Map(); // key -> <section>, kept between saves so that nothing flickers or scrolls
let figures = new Map(); // key -> <figure>, which carries its `item`
let closeupKey = null;

// Only what is on screen is fetched, so a change to every card still shows at once.
const onScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      target.isOnScreen = isIntersecting;
      if (isIntersecting) setPictures(target, target.item, "small");
    }
  },
  { rootMargin: "120px" },
);

function setPictures(holder, item, size) {
  for (const side of ["front", "back"]) {
    const image = holder.querySelector(`.${side} img`);
    const address = `/${size}/${item[side]}.png`;
    const isMissing = image.complete && !image.naturalWidth;
    if (item[side] && (isMissing || image.getAttribute("src") !== address)) image.src = address;
  }
}

function setShape(holder, item) {
  holder.style.setProperty("--width", item.size[0]);
  holder.style.setProperty("--height", item.size[1]);
  holder.dataset.cut = item.cut ?? "";
  holder.querySelector(".back").hidden = !item.back;
}

function setChildren(parent, children) {
  const isSame = children.length === parent.children.length && children.every((each, at) => each === parent.children[at]);
  if (!isSame) parent.replaceChildren(...children);
}

function unusedKey(name, taken) {
  let key = name;
  for (let count = 2; taken.has(key); count++) key = `${name}\n${count}`;
  return key;
}

function showItem(item, key, isNews) {
  let figure = figures.get(key);
  if (!figure) {
    figure = copyOf("item");
    figure.querySelector("button").onclick = () => showCloseup(key);
    figure.onanimationend = () => figure.classList.remove("fresh");
    onScreen.observe(figure);
  }
  if (isNews && (figure.item?.front !== item.front || figure.item.back !== item.back)) figure.classList.add("fresh");
  figure.item = item;
  figure.title = [item.name, item.place].filter(Boolean).join("\n");
  figure.querySelector("button").ariaLabel = item.name;
  figure.querySelector(".name").textContent = item.name;
  figure.querySelector(".copies").textContent = item.copies > 1 ? `×${item.copies}` : "";
  setShape(figure, item);
  if (figure.isOnScreen) setPictures(figure, item, "small");
  return figure;
}

function element(tag, textContent, ...children) {
  const made = Object.assign(document.createElement(tag), { textContent });
  made.append(...children);
  return made;
}

function chartTable({ field, note, rows, costs }, hand) {
  const most = Math.max(...rows.map((row) => row.copies));
  const hasCosts = costs.length > 0;
  const headings = [field, "", "Cards", "Share", `In ${hand}`, ...(hasCosts ? ["Cost"] : [])];
  const lines = rows.map((row) => {
    const bar = element("span", "");
    bar.style.width = `${(100 * row.copies) / most}%`;
    const figures = [row.copies, row.share, row.chance, ...(hasCosts ? [row.average_cost] : [])];
    return element("tr", "", element("th", row.value), element("td", "", bar), ...figures.map((each) => element("td", each)));
  });
  const head = element("thead", "", element("tr", "", ...headings.map((each) => element("th", each))));
  return element("table", "", element("caption", note), head, element("tbody", "", ...lines));
}

function statsSection() {
  const section = Object.assign(copyOf("section"), { id: "stats", className: "stats" });
  section.querySelector("h2 .name").textContent = "Stats";
  section.querySelector("h2 small").textContent = "“In 5” is the chance of at least one in five cards. Cost is the average.";
  section.link = Object.assign(element("a", "Stats"), { href: "#stats" });
  for (const { name, cards, hand, charts } of state.stats) {
    const tables = charts.map((chart) => chartTable(chart, hand));
    section.querySelector(".items").append(element("h3", `${name} · ${counted(cards, "card")}`), ...tables);
  }
  return section;
}

function showSections() {
  const newSections = new Map();
  const newFigures = new Map();
  for (const { kind, name, note, items } of state.sections) {
    const key = unusedKey(`${kind}/${name}`, newSections);
    const section = sections.get(key) ?? copyOf("section");
    section.className = kind;
    section.id = `section-${newSections.size + 1}`;
    section.querySelector("h2 .name").textContent = name;
    section.querySelector("h2 small").textContent = note;
    section.link = Object.assign(document.createElement("a"), { href: `#${section.id}`, textContent: name });
    const shown = items.map((item) => {
      const itemKey = unusedKey(`${key}/${item.name}`, newFigures);
      const figure = showItem(item, itemKey, sections.has(key) && kind !== "pages");
      figure.words = folded(`${name} ${item.name} ${item.words}`);
      newFigures.set(itemKey, figure);
      return figure;
    });
    setChildren(section.querySelector(".items"), shown);
    newSections.set(key, section);
  }
  if (state.stats.length) newSections.set("stats", statsSection());
  for (const [key, figure] of figures) if (!newFigures.has(key)) onScreen.unobserve(figure);
  [sections, figures] = [newSections, newFigures];
  setChildren(byId("sections"), [...sections.values()]);
  setChildren(byId("contents"), [...sections.values()].map((section) => section.link));
}

function showProblems() {
  const panel = byId("problems");
  const behind = state.has_good_pictures ? "These are the last good pictures." : "The page updates when you save.";
  const heading = state.errors ? `${counted(state.errors, "mistake")} to fix. ${behind}` : counted(state.warnings, "warning");
  const lines = state.problems.map((problem) => {
    const line = copyOf("problem");
    line.classList.toggle("broken", problem.is_error);
    line.querySelector("code").textContent = problem.place;
    line.querySelector("span").textContent = problem.message;
    return line;
  });
  const before = panel.textContent;
  panel.querySelector("summary").textContent = heading;
  panel.querySelector("ul").replaceChildren(...lines);
  if (panel.textContent !== before) panel.open = true;
  panel.hidden = !lines.length;
  panel.classList.toggle("broken", state.errors > 0);
  if (state.errors) byId("closeup").close(); // it would cover the mistake
  setStatus(state.errors ? counted(state.errors, "mistake") : "Live", state.errors ? "broken" : "live");
}

function setStatus(text, tone) {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

function search() {
  const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
  for (const figure of figures.values()) figure.hidden = !words.every((word) => figure.words.includes(word));
  for (const section of sections.values()) {
    const isShown = section.id === "stats" ? !words.length : section.querySelector("figure:not([hidden])");
    section.hidden = section.link.hidden = !isShown;
  }
  byId("empty").hidden = [...sections.values()].some((section) => !section.hidden);
  byId("empty").textContent = sections.size ? "Nothing matches." : "Nothing to show yet.";
}

function showCloseup(key) {
  const dialog = byId("closeup");
  const item = figures.get(key)?.item;
  if (!item) return dialog.close();
  if (key !== closeupKey) dialog.querySelector(".faces").replaceWith(newFaces());
  closeupKey = key;
  setShape(dialog, item);
  setPictures(dialog, item, "large");
  const size = `${item.size.map((side) => +side.toFixed(1)).join(" x ")} mm`;
  dialog.querySelector("p").textContent = [item.name, size, item.place].filter(Boolean).join("  ·  ");
  if (!dialog.open) dialog.showModal();
}

function newFaces() {
  const faces = Object.assign(document.createElement("div"), { className: "faces" });
  faces.append(...copyOf("item").querySelectorAll(".face"));
  return faces;
}

function stepCloseup(step) {
  const keys = [...figures.keys()].filter((key) => !figures.get(key).hidden);
  showCloseup(keys.at((keys.indexOf(closeupKey) + step) % keys.length));
}

function show(next) {
  state = next;
  document.title = `${state.errors ? "⚠ " : ""}${state.title} · preview`;
  byId("title").textContent = state.title;
  byId("tagline").textContent = state.tagline;
  document.body.style.setProperty("--safe", state.safe);
  showSections();
  showProblems();
  search();
  if (byId("closeup").open) showCloseup(closeupKey);
}

async function follow() {
  let known = "";
  for (;;) {
    try {
      const next = await (await fetch(`/state?after=${known}`)).json();
      if (next) show(next);
      known = next?.version ?? known;
    } catch {
      known = "";
      setStatus("Stopped", "");
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

const zoom = () => document.body.style.setProperty("--zoom", byId("zoom").value);
byId("zoom").oninput = zoom;
byId("search").oninput = () => {
  if (state) search();
  scrollTo(0, 0);
};
byId("closeup").onclick = () => byId("closeup").close();
document.onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (byId("closeup").open && step) {
    stepCloseup(step);
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
};
zoom();
follow();
