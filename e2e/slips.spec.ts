import { button, expect, openRun, test, withRole } from "./site";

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

test("the home page keeps its run through a reload and Back", async ({ page, baseURL }) => {
  await page.goto("/");
  await expect(withRole(page, "leader")).toHaveCount(1);
  await expect(page).toHaveURL(`${baseURL}/`);
  await button(page, "Kill leader").click();
  const killed = await withRole(page, "down").getAttribute("data-node");
  await page.reload();
  await expect(withRole(page, "down")).toHaveAttribute("data-node", killed);
  await page.getByRole("link", { name: "Start the course" }).click();
  await page.goBack();
  await expect(withRole(page, "down")).toHaveAttribute("data-node", killed);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Kill the leader");
});
