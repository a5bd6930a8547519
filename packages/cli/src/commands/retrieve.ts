import { createHeadroom, type RetrieveArgs } from "headroom";
import { resolveOptions } from "../config.ts";
import { say, write } from "../output.ts";

export interface RetrieveFlags extends Omit<RetrieveArgs, "id"> {
  readonly config?: string;
  readonly scope?: string;
}

export async function retrieve(id: string, flags: RetrieveFlags): Promise<number> {
  const { config: _config, scope: _scope, ...query } = flags;
  const headroom = createHeadroom(resolveOptions(flags));
  const { text, isError } = await headroom.tryRetrieve({ id, ...query });
  if (isError) say(text);
  else await write(process.stdout, text.endsWith("\n") ? text : `${text}\n`);
  return isError ? 1 : 0;
}
