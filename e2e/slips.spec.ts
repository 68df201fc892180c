import { button, expect, openRun, test } from "./site";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a double click is one click, and a held key one press, except on a control that repeats", async ({ page }) => {
  await openRun(page, "protocol: raft", "1s");
  const details = button(page, "Details");
  await details.dblclick();
  await expect(details).toHaveAttribute("aria-pressed", "false");
  await details.click();
  await details.click();
  await expect(details).toHaveAttribute("aria-pressed", "false");

  await details.focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(details).toHaveAttribute("aria-pressed", "true");

  await button(page, "Zoom in").dblclick();
  await button(page, "Zoom out").click();
  await expect(button(page, "Zoom out")).toBeEnabled();
});

test("two quick taps are one, though the browser does not count them", async ({ page }) => {
  await openRun(page, "protocol: raft", "1s");
  await button(page, "Details").evaluate((control) => {
    for (const _ of ["first", "second"]) {
      control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    }
  });
  await expect(button(page, "Details")).toHaveAttribute("aria-pressed", "false");
});
