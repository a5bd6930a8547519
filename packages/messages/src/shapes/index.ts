import { readAiSdk } from "./ai-sdk.ts";
import { readAnthropic } from "./anthropic.ts";
import { readBedrock } from "./bedrock.ts";
import { readGemini } from "./gemini.ts";
import { readGeminiInteractions } from "./gemini-interactions.ts";
import { readLangChain } from "./langchain.ts";
import { readOpenAiChat } from "./openai-chat.ts";
import { readOpenAiResponses } from "./openai-responses.ts";
import { readPi } from "./pi.ts";
import type { Shape } from "./shape.ts";

/**
 * Each message is offered to these in turn, until one finds a call or a result in it. Guessing one
 * shape for the whole list would let a later message change how the earlier ones are read.
 */
export const SHAPES: readonly Shape[] = [
  readLangChain,
  readAnthropic,
  readOpenAiChat,
  readOpenAiResponses,
  readGemini,
  readGeminiInteractions,
  readAiSdk,
  readBedrock,
  readPi,
];
