import { estimateTokens } from "@headroom/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { jobs, range, word } from "../../../test/support/samples.ts";
import { sent } from "./support.ts";

it.each([
  ["records", jobs],
  ["strings", (count) => range(count * 20, (at) => `w${at}`)],
  ["a map", (count) => Object.fromEntries(range(count * 8, (at) => [`key_${at}`, word(at)]))],
])("a file of minified JSON beside its path gains no token: %s", (_, make) => {
  for (let count = 4; count < 30; count += 2) {
    const output = JSON.stringify({ path: "data/a.json", content: JSON.stringify(make(count)) });
    expect(countTokens(sent(output))).toBeLessThanOrEqual(countTokens(output));
  }
});

const COUNTRIES = "AR BR CA CH CN DE EG ES ET FR GB GR ID IN IT JP KE KR MX NG RU TH TR UA US ZA";
const run = (first, count) => String.fromCodePoint(...range(count, (at) => first + at));

it.each([
  ..."am ar bn bo chr el he hi hy ja ka km ko lo my or pa ru si ta te th vi zh"
    .split(" ")
    .map((language) => {
      const names = new Intl.DisplayNames([language], { type: "region" });
      return [language, COUNTRIES.replace(/\w+/g, (country) => names.of(country))];
    }),
  ["emoji", run(0x1f600, 60) + run(0x1f900, 60)],
  ["one emoji, repeated", "😀".repeat(50)],
  ["flags", "🇩🇪🇫🇷🇯🇵".repeat(9)],
  ["Braille", run(0x2800, 99)],
  ["rare Han", run(0x20000, 99)],
])("the estimate is not much under the count: %s", (_, text) => {
  expect(estimateTokens(text)).toBeGreaterThan(countTokens(text) * 0.8);
});
