import { createHeadroom, type RetrieveArgs } from "headroom";
import { resolveOptions } from "../config.ts";
import { say, write } from "../output.ts";

export interface RetrieveFlags extends Omit<RetrieveArgs, "id"> {
  readonly config?: string;
}

export async function retrieve(id: string, { config, ...query }: RetrieveFlags): Promise<number> {
  const headroom = createHeadroom(resolveOptions({ config }));
  const { text, isError } = await headroom.tryRetrieve({ id, ...query });
  if (isError) say(text);
  else await write(process.stdout, text.endsWith("\n") ? text : `${text}\n`);
  return isError ? 1 : 0;
}
