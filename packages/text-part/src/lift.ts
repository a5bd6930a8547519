import { appendMember, type JsonNode, readJson, removeMember, spliceText } from "@headroom/core";
import { isText, joinPath, type ReplyPart, TEXT_PART_KEY, type TextPartNote } from "./note.ts";

const MIN_SAVED_CHARS = 32;

interface StringField {
  readonly path: readonly (string | number)[];
  readonly node: JsonNode;
  readonly text: string;
}

/**
 * Moves the largest string of a reply's JSON object into a new last part, where it needs no escapes.
 * The object is edited as text, so everything else in it keeps its spelling. Parts that are not text
 * stay where they are.
 *
 * @example
 * liftTextPart([{ type: "text", text: JSON.stringify({ size: 900, source }) }]).content;
 * // [{ type: "text", text: '{"size":900,"_textPart":{"path":"source","index":1}}' },
 * //  { type: "text", text: source }]
 */
export function liftTextPart<Part extends ReplyPart>(
  parts: Part[],
): { content: Part[]; lifted: boolean } {
  const unchanged = { content: parts, lifted: false };
  const [part, ...otherTexts] = parts.filter(isText);
  if (!part || otherTexts.length > 0 || !isCandidate(part.text)) return unchanged;

  const { root } = readJson(part.text);
  if (!root || root.get(TEXT_PART_KEY)) return unchanged;
  const field = largestString(root);
  // Without its escape, a lone surrogate would make a well-formed reply ill-formed.
  if (!field?.text.isWellFormed()) return unchanged;

  const envelope = withoutField(root, field, parts.length);
  if (part.text.length - envelope.length - field.text.length < MIN_SAVED_CHARS) return unchanged;
  const content = parts.map((given) => (given === part ? { ...part, text: envelope } : given));
  return { content: [...content, { ...part, text: field.text }], lifted: true };
}

function isCandidate(text: string): boolean {
  return text.trimStart().startsWith("{") && hasEscapesToSave(text);
}

/**
 * A quick test that spares most replies the parsing. Lifting saves only escapes: at most five
 * characters for each `\u`, and one for any other.
 */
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

function withoutField(root: JsonNode, { path, node }: StringField, index: number): string {
  const note: TextPartNote = { path: joinPath(path), index };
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
