import { isatty } from "node:tty";
import { textOf } from "@headroom/core";
import { isSendable, MAX_FILTER_BYTES, NOT_TEXT, type Sink, tooLarge } from "../commands/filter.ts";
import { write } from "../output.ts";
import { markAfter } from "./marks.ts";
import { SafetyCopy } from "./safety-copy.ts";

/** After this much silence the command may be waiting for someone who needs to see its output. */
const SILENCE_MS = 2000;
/** After holding output this long, it is copied to a file, in case the host kills the command. */
const LONG_HOLD_MS = 8000;
/** Of `maxChars`, this much is kept for a preview of the last piece, which shows how it ended. */
const LAST_PIECE_CHARS = 4000;
/** Finds a text that the command itself had compressed. It too needs a mark where it ends. */
const OUR_OPENING = /^(\[headroom v|<persisted-output>)/;
const LINE_FEED = 0x0a;
const GOES_ON = "the output goes on";
const HELD_BACK = "the rest follows when the command ends";
const IF_KILLED = "if the command is killed, the rest is in";
const CANNOT_COPY = "the output could not be saved, so all of it is printed";
/** The first byte of a character of two, three or four bytes, with too few after it. */
const UNFINISHED_UTF8 = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

export interface Compressed {
  readonly text: string;
  /** Why the text is longer than the limit, if it is: saving it failed. */
  readonly problem?: string | undefined;
  /** Call it once the text has been printed. */
  readonly onPrinted: () => void;
}

export type Compress = (output: string, maxChars: number) => Promise<Compressed>;

/**
 * Prints one stream of a command's output, compressed. It holds the output until the command ends
 * or falls silent, and then prints what it holds as one piece. Output that is held for longer, since
 * there is no silence or no room, also goes to a `SafetyCopy`.
 */
export class PiecePrinter {
  readonly sink: Sink;
  /** The printer for standard error, which also prints our own notes. */
  readonly #errors: PiecePrinter;
  readonly #noted = new Set<string>();
  readonly #compress: Compress;
  readonly #held: Buffer[] = [];
  #heldBytes = 0;
  /** All the pieces together stay within `maxChars`. */
  #charsLeft: number;
  readonly #lastPieceChars: number;
  #bytesSinceMark = 0;
  #endsCompressed = false;
  #endsLine = true;
  /** `waiting`: no room is left for more than a last piece. `passing`: it is too large to compress. */
  #mode: "pieces" | "waiting" | "passing" = "pieces";
  #queue: Promise<void> = Promise.resolve();
  #silence: NodeJS.Timeout | undefined;
  #longHold: NodeJS.Timeout | undefined;
  #copy: SafetyCopy | undefined;
  #hasReader = true;

  constructor(sink: Sink, compress: Compress, maxChars: number, errors?: PiecePrinter) {
    this.#errors = errors ?? this;
    this.sink = sink;
    this.#compress = compress;
    this.#charsLeft = maxChars;
    this.#lastPieceChars = Math.min(LAST_PIECE_CHARS, maxChars / 2);
  }

  /** False once whoever reads our output has gone, as after `| head`. */
  get hasReader(): boolean {
    return this.#hasReader;
  }

  add(chunk: Buffer): Promise<void> {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.printHeld(), SILENCE_MS);
    this.#longHold ??= setTimeout(() => this.#secureHeld(), LONG_HOLD_MS);
    return this.#inTurn(async () => {
      this.#hold(chunk);
      if (this.#mode !== "passing" && this.#copy?.append(chunk) === false) await this.#liftLimit();
      if (this.#mode !== "passing" && this.#heldBytes <= MAX_FILTER_BYTES) return;
      if (this.#mode !== "passing") await this.#note(tooLarge(MAX_FILTER_BYTES));
      this.#mode = "passing";
      await this.#print(this.#takeHeld(), false);
    });
  }

  /** Prints what is held now, while the command goes on. A failure is thrown by `end`. */
  printHeld(): void {
    this.#stopTimers();
    this.#inTurn(async () => {
      if (this.#mode !== "pieces" || (await this.#printIfRoom())) return;
      this.#mode = "waiting";
      if (this.#copy) await this.#mark(HELD_BACK);
      else await this.#startCopy();
    }).catch(() => {});
  }

  /** `isFollowed`: another process will write to the same place after us. */
  end(isFollowed: boolean): Promise<void> {
    this.#stopTimers();
    return this.#inTurn(async () => {
      await this.#printPiece(this.#takeHeld(), this.#charsLeft, false);
      this.#copy?.remove();
      if (!this.#endsCompressed) return;
      if (isFollowed) await this.#mark("a process that is still running may add to this output");
      else if (!this.#endsLine && isatty(this.sink.fd)) await this.#write("\n");
    });
  }

  /**
   * Makes the held output survive a kill. Copying is preferred to printing, since one piece
   * compresses better and needs only one preview.
   */
  #secureHeld(): void {
    // Without a limit, the user has asked that nothing be saved, or saving has failed.
    if (this.#charsLeft === Infinity) this.printHeld();
    else this.#inTurn(() => this.#startCopy()).catch(() => {});
  }

  async #startCopy(): Promise<void> {
    if (this.#copy || this.#mode === "passing") return;
    this.#copy = await SafetyCopy.start(Buffer.concat(this.#held));
    if (this.#copy) await this.#mark(`${IF_KILLED} ${this.#copy.path}`);
    else await this.#liftLimit();
  }

  /** Drops the size limit and prints what is held. Without a copy, a kill would lose it. */
  async #liftLimit(): Promise<void> {
    this.#charsLeft = Infinity;
    this.#mode = "pieces";
    this.#copy?.remove();
    this.#copy = undefined;
    this.#longHold?.refresh();
    await this.#note(CANNOT_COPY);
    await this.#printIfRoom();
  }

  /** Prints what is held as a piece. False if that would leave no room for a last one. */
  async #printIfRoom(): Promise<boolean> {
    const bytes = this.#takeHeld();
    const whole = wholeCharacters(bytes);
    const isPrinted = await this.#printPiece(whole, this.#charsLeft - this.#lastPieceChars, true);
    this.#hold(isPrinted ? bytes.subarray(whole.length) : bytes);
    return isPrinted;
  }

  #stopTimers(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#longHold);
    this.#longHold = undefined;
  }

  /** False if the piece could wait and did not fit, in which case nothing was printed. */
  async #printPiece(bytes: Buffer, maxChars: number, canWait: boolean): Promise<boolean> {
    if (bytes.length === 0) return true;
    const output = textOf(bytes);
    if (output === undefined) {
      await this.#note(NOT_TEXT);
      await this.#print(bytes, false);
      return true;
    }
    const markChars = this.#bytesSinceMark > 0 ? markAfter(1, GOES_ON).length : 0;
    const room = Math.max(1, Math.floor(maxChars - markChars));
    const { text, problem, onPrinted } = await this.#compress(output, room);
    if (canWait && text.length > room && !problem) return false;
    const isCompressed = text !== output && isSendable(text);
    await this.#print(
      isCompressed ? Buffer.from(text) : bytes,
      isCompressed || OUR_OPENING.test(text),
    );
    this.#charsLeft -= text.length;
    if (isSendable(text)) onPrinted();
    if (problem) {
      // Nothing can be saved, so there is no use in holding later output back for a preview.
      this.#charsLeft = Infinity;
      await this.#note(problem);
    }
    return true;
  }

  async #print(bytes: Buffer, isCompressed: boolean): Promise<void> {
    if (this.#bytesSinceMark > 0 && (isCompressed || this.#endsCompressed))
      await this.#mark(GOES_ON);
    await this.#write(bytes);
    this.#bytesSinceMark += bytes.length;
    this.#endsCompressed = isCompressed;
    this.#endsLine = bytes.at(-1) === LINE_FEED;
  }

  /** A note is a mark too, so that `expand` gives back only what the command printed. */
  async #note(words: string): Promise<void> {
    if (this.#noted.has(words)) return;
    this.#noted.add(words);
    const errors = this.#errors;
    await (errors === this ? this.#mark(words) : errors.#inTurn(() => errors.#mark(words)));
  }

  async #mark(words: string): Promise<void> {
    const mark = markAfter(this.#bytesSinceMark, words);
    await this.#write(mark);
    this.#charsLeft -= mark.length;
    this.#bytesSinceMark = 0;
    this.#endsCompressed = false;
  }

  async #write(data: Buffer | string): Promise<void> {
    this.#hasReader &&= await write(this.sink, data);
  }

  #hold(bytes: Buffer): void {
    this.#held.push(bytes);
    this.#heldBytes += bytes.length;
  }

  #takeHeld(): Buffer {
    this.#heldBytes = 0;
    return Buffer.concat(this.#held.splice(0));
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(step);
    return this.#queue;
  }
}

/**
 * The bytes up to the last complete UTF-8 character. The rest of a split one comes in the next
 * chunk.
 */
function wholeCharacters(bytes: Buffer): Buffer {
  const lastThree = bytes.toString("latin1", Math.max(0, bytes.length - 3));
  const [unfinished = ""] = UNFINISHED_UTF8.exec(lastThree) ?? [];
  return bytes.subarray(0, bytes.length - unfinished.length);
}
