import { appendMember, type JsonNode, readJson, removeMember, spliceText } from "@headroom/core";
import { joinPath, TEXT_PART_KEY, type TextPartNote, type TextParts } from "./note.ts";

const MIN_SAVED_CHARS = 32;

interface StringField {
  readonly path: readonly (string | number)[];
  readonly node: JsonNode;
  readonly text: string;
}

/**
 * Moves the largest string of a JSON object into a part of its own, where it needs no escapes.
 * The object is edited as text, so everything else in it keeps its spelling.
 */
export function liftTextPart(parts: TextParts["content"]): {
  content: TextParts["content"];
  lifted: boolean;
} {
  const unchanged = { content: parts, lifted: false };
  const part = parts[0];
  if (parts.length !== 1 || part?.type !== "text" || !isCandidate(part.text)) return unchanged;

  const { root } = readJson(part.text);
  if (!root || root.get(TEXT_PART_KEY)) return unchanged;
  const field = largestString(root);
  // Without its escape, a lone surrogate would make a well-formed reply ill-formed.
  if (!field?.text.isWellFormed()) return unchanged;

  const envelope = withoutField(root, field);
  if (part.text.length - envelope.length - field.text.length < MIN_SAVED_CHARS) return unchanged;
  return { content: [envelope, field.text].map((text) => ({ ...part, text })), lifted: true };
}

function isCandidate(text: string): boolean {
  return text.trimStart().startsWith("{") && hasEscapesToSave(text);
}

/** Turns most replies away unparsed: only escapes are saved, five characters for `\u` and else one. */
function hasEscapesToSave(json: string): boolean {
  let most = 0;
  for (let at = json.indexOf("\\"); at !== -1; at = json.indexOf("\\", at + 2)) {
    most += json[at + 1] === "u" ? 5 : 1;
    if (most >= MIN_SAVED_CHARS) return true;
  }
  return false;
}

function largestString(root: JsonNode): StringField | undefined {
  let largest: StringField | undefined;
  const path: (string | number)[] = [];
  const visit = (node: JsonNode): void => {
    const text = node.string ?? "";
    if (text.length > (largest?.text.length ?? 0)) largest = { path: [...path], node, text };
    for (const child of node.children) {
      path.push(child.key);
      visit(child);
      path.pop();
    }
  };
  visit(root);
  return largest;
}

function withoutField(root: JsonNode, { path, node }: StringField): string {
  const note: TextPartNote = { path: joinPath(path), index: 1 };
  const added = appendMember(root, TEXT_PART_KEY, JSON.stringify(note));
  // In place of the only member, the note needs no comma.
  if (root.children.length === 1 && root.children[0] === node) {
    return spliceText(root.document, [removeMember(node), { ...added, text: added.text.slice(1) }]);
  }
  // An array keeps a null in the string's place, so that its other items keep their positions.
  const vacated =
    typeof node.key === "number"
      ? { start: node.start, end: node.end, text: "null" }
      : removeMember(node);
  return spliceText(root.document, [vacated, added]);
}
