// Firefox before 121 lacks :has(). There, the style sheet is rewritten to test an attribute
// instead, and the elements that each :has() would match are given that attribute.

const RELATIVES = {
  ">": (element) => [element.parentElement].filter(Boolean),
  "+": (element) => [element.previousElementSibling].filter(Boolean),
  " ": (element) => chainOf(element, "parentElement"),
  "~": (element) => chainOf(element, "previousElementSibling"),
};

function chainOf(element, link) {
  const chain = [];
  for (let next = element[link]; next; next = next[link]) chain.push(next);
  return chain;
}

/** Splits at a separator, except within brackets. */
function splitSelector(selector, separator) {
  const parts = [""];
  let depth = 0;
  for (const character of selector) {
    depth += "([".includes(character) - ")]".includes(character);
    if (depth === 0 && separator.test(character)) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.filter((part) => part.trim());
}

/** "> li p" has two steps: [">", "li"] and [" ", "p"]. The last comes first. */
function stepsOf(relativeSelector) {
  const words = splitSelector(relativeSelector, /\s/);
  return words
    .map((word, i) => [words[i - 1] in RELATIVES ? words[i - 1] : " ", word])
    .filter(([, word]) => !(word in RELATIVES))
    .reverse();
}

/** Walks back from what is looked for to the elements that have it. */
function elementsThatHave(steps) {
  let found = [...document.querySelectorAll(steps[0][1])];
  for (const [combinator, compound] of steps) {
    const matching = found.filter((element) => element.matches(compound));
    found = [...new Set(matching.flatMap(RELATIVES[combinator]))];
  }
  return found;
}

/** Gives the style sheet without :has(), and the arguments that data-has refers to by index. */
function rewriteHas(css) {
  const [start, ...pieces] = css.replace(/\/\*.*?\*\//gs, "").split(/:has(?=\()/);
  const conditions = [];
  const rewritten = pieces.map((piece) => {
    const [bracketed] = splitSelector(piece, /\)/);
    const condition = bracketed.slice(1).trim();
    if (!conditions.includes(condition)) conditions.push(condition);
    // :is(…, *) matches anything, and has the specificity of the :has() that it replaces.
    const weight = splitSelector(condition, /,/).map((it) => it.replace(/^\s*[>+~]/, ""));
    const test = `:where([data-has~="${conditions.indexOf(condition)}"]):is(${weight}, *)`;
    return test + piece.slice(bracketed.length + 1);
  });
  return { css: start + rewritten.join(""), conditions };
}

function markHas(conditions) {
  const marks = new Map(Array.from(document.querySelectorAll("[data-has]"), (it) => [it, ""]));
  conditions.forEach((alternatives, index) => {
    for (const element of alternatives.flatMap(elementsThatHave))
      marks.set(element, `${marks.get(element) ?? ""} ${index}`);
  });
  for (const [element, mark] of marks) {
    if (element.dataset.has !== mark) element.dataset.has = mark;
  }
}

async function polyfillHas() {
  const link = document.querySelector("link[rel=stylesheet]");
  const { css, conditions } = rewriteHas(await (await fetch(link.href)).text());
  const parsed = conditions.map((condition) => splitSelector(condition, /,/).map(stepsOf));
  const observer = new MutationObserver(update);
  function update() {
    markHas(parsed);
    observer.takeRecords();
  }
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (const type of ["focusin", "focusout", "change", "reset"])
    document.addEventListener(type, () => requestAnimationFrame(update));
  update();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  link.disabled = true;
}

if (!CSS.supports("selector(:has(*))")) polyfillHas();
