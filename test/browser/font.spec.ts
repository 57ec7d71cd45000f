import { expect, test } from "../support/browser/test.ts";

test("the browser accepts each part of the display font, and draws with it", async ({ page }) => {
  await page.goto("/doedle");
  await page.getByTestId("board").waitFor();
  await page.evaluate(async () => {
    document.body.insertAdjacentHTML("beforeend", '<p id="sample" class="display">AÄŁ</p>');
    await document.fonts.load("1em Display", "AÄŁ");
    await new Promise(requestAnimationFrame);
  });
  const tools = await page.context().newCDPSession(page);
  await tools.send("DOM.enable");
  await tools.send("CSS.enable");
  const { root } = await tools.send("DOM.getDocument");
  const sample = await tools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#sample",
  });
  const { fonts } = await tools.send("CSS.getPlatformFontsForNode", sample);
  expect(fonts.map((font) => font.postScriptName).sort()).toEqual([
    "DoedleDisplay-accents",
    "DoedleDisplay-basic",
    "DoedleDisplay-polish",
  ]);
});
