// One browser for all the tests of a file.

import assert from "node:assert/strict";
import { after } from "node:test";

import { launch, tabOpener } from "./browser.js";

let launched;
after(async () => (await launched)?.browser.close());

/** For `test`: runs `body` with the browser that all of a file's tests share. */
export const withBrowser = (body) => async (t) => {
  const open = tabOpener(t, await (launched ??= launch()));
  await body(t, open).finally(() => open.faults.forEach((fault) => t.diagnostic(fault)));
  assert.deepEqual(open.faults, []);
};
