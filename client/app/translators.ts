import { options } from "preact";

/** An element whose text a translator has replaced: our nodes with their words, and the translator's nodes. */
interface Translated {
  ours: Map<Text, string>;
  theirs: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();

/** Puts each replaced text node back in its place, empty, so that Preact can still find it. */
function adopt(changes: MutationRecord[]): void {
  for (const { target, removedNodes, nextSibling } of changes.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || translated.get(target)?.theirs.has(node)) continue;
      const entry = translated.get(target) ?? { ours: new Map(), theirs: new Set() };
      translated.set(target, entry);
      if (!entry.ours.has(node)) entry.ours.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  for (const { target, addedNodes } of changes) {
    const entry = translated.get(target);
    for (const node of addedNodes) {
      const words = node instanceof Text ? entry?.ours.get(node) : undefined;
      // "Show original" hands our own node back.
      if (words !== undefined) node.textContent = words;
      else if (node instanceof Text || node.nodeName === "FONT") entry?.theirs.add(node);
    }
  }
}

/** Takes the translation out of each element that Preact has changed. The translator then does it afresh. */
function reclaim(changes: MutationRecord[]): void {
  const rewritten = new Set(changes.map(({ target }) => target));
  for (const changed of rewritten) {
    const element = changed instanceof Text ? changed.parentNode : changed;
    const entry = element && translated.get(element);
    if (!element || !entry) continue;
    for (const node of entry.theirs) node.parentNode?.removeChild(node);
    for (const [node, words] of entry.ours) if (!rewritten.has(node)) node.data = words;
    translated.delete(element);
  }
}

/** A browser's translator swaps our text nodes for its own, after which Preact would write to nodes that nobody sees. */
export function tolerateTranslators(page: Element): void {
  const handle = (job: (changes: MutationRecord[]) => void, changes: MutationRecord[]): void => {
    job(changes);
    observer.takeRecords();
  };
  const observer = new MutationObserver((changes) => handle(adopt, changes));
  observer.observe(page, { childList: true, characterData: true, subtree: true });
  options.debounceRendering = (renderAll) =>
    queueMicrotask(() => {
      handle(adopt, observer.takeRecords());
      renderAll();
      handle(reclaim, observer.takeRecords());
    });
}
