import { expect, exported, seriesOf, unfoldedTest as test } from "./fixtures.ts";
import { installInspector } from "./inspector.ts";

const field = (figure, name) => figure.getByRole("textbox", { name, exact: true });

/** The middle of a cell. The plot starts 41 px from the left and 6 px from the top. */
async function cellCentre(canvas, row, column, rows, columns) {
  const { width, height } = await canvas.boundingBox();
  return {
    x: 41 + ((column + 0.5) / columns) * (width - 51),
    y: 6 + ((row + 0.5) / rows) * (height - 72),
  };
}

test("picking a cell shows its arithmetic, its row and its column", async ({ open, page }) => {
  const figure = await open("heatmap", { positions: 8, dimensions: 3 });
  const canvas = figure.getByRole("application");
  await canvas.click({ position: await cellCentre(canvas, 3, 1, 8, 3) });
  await expect(figure.locator(".arithmetic")).toContainText("−0.98999");
  await page.keyboard.press("ArrowRight");
  await expect(figure.locator(".arithmetic")).toContainText("0.00646");
  const [[row], [column]] = await Promise.all(
    (await figure.locator("posenc-ui-chart").all()).map(seriesOf),
  );
  expect(row.map((value) => value.toFixed(5))).toEqual(["0.14112", "-0.98999", "0.00646"]);
  expect(column[7]).toBeCloseTo(Math.sin(7 / 464.159), 6);
  await expect(figure.locator(".caption")).toContainText("comes round every 2,916 positions");
});

test("cells take the colours of their values", async ({ open }) => {
  const figure = await open("heatmap", { positions: 12, dimensions: 4, row: 5, column: 3 });
  const canvas = figure.getByRole("application");
  const colourAt = async (row, column) =>
    canvas.evaluate(
      (element, { x, y }) =>
        [...element.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3),
      await cellCentre(canvas, row, column, 12, 4),
    );
  await expect.poll(() => colourAt(0, 0)).toEqual([0xf4, 0xf3, 0xf0]); // sin 0 = 0
  expect(await colourAt(0, 1)).toEqual([0xa3, 0x12, 0x3f]); // cos 0 = 1
  expect(await colourAt(11, 0)).toEqual([0x1d, 0x4f, 0x91]); // sin 11 = −0.99999
});

test("the largest table zooms down to single cells", async ({ open }) => {
  const figure = await open("heatmap", { positions: 8192, dimensions: 4096, row: 8000, column: 0 });
  for (let level = 0; level < 10; level++)
    await figure.getByRole("button", { name: "Zoom in" }).click();
  await figure.getByRole("button", { name: "Move down" }).click();
  const [column] = await seriesOf(figure.locator("posenc-ui-chart").last());
  expect(column.map((value) => value.toFixed(4))).toEqual(
    Array.from({ length: 8 }, (_, row) => Math.sin(8000 + row).toFixed(4)),
  );
});

test("a bad value gets its range beside the field, and the rest keeps working", async ({
  open,
}) => {
  const figure = await open(
    "heatmap",
    { positions: "4294967297", layout: "zigzag", zoom: -1 },
    "pt-BR",
  );
  await expect(field(figure, "Posições")).toHaveAccessibleDescription(
    "Use um número inteiro de 1 a 8.192.",
  );
  await expect(figure.getByText("Use interleaved, split ou tensor2tensor.")).toBeVisible();
  await expect(figure.locator(".notice")).toHaveText(
    "Nível de zoom: Use um número inteiro de 0 a 3.",
  );
  await field(figure, "Base").clear();
  await field(figure, "Base").pressSequentially("2,5");
  await expect(field(figure, "Base")).toHaveValue("2,5");
  await expect(figure.locator(".arithmetic msup")).toContainText("2,5");
  await field(figure, "Posições").fill("2,5");
  await expect(field(figure, "Posições")).toHaveAttribute("aria-invalid", "true");
  await field(figure, "Posições").fill("1.000");
  await expect(figure.getByRole("application")).toHaveAccessibleName(/1\.000 posições/);
});

test("typing a number digit by digit neither loses the pick nor leaves a prefix in force", async ({
  open,
}) => {
  const figure = await open("heatmap", { row: 40 });
  for (const [typed, shown] of [
    ["128", 128],
    ["20000", 128],
  ]) {
    await field(figure, "Positions").clear();
    await field(figure, "Positions").pressSequentially(typed);
    await field(figure, "Positions").blur();
    await expect(figure.getByRole("application")).toHaveAccessibleName(
      new RegExp(`of ${shown} positions`),
    );
    await expect(field(figure, "Position")).toHaveValue("40");
  }
});

test("it exports PNG, CSV and .npy", async ({ open, page }) => {
  const figure = await open("heatmap", { positions: 5, dimensions: 3 });
  expect(String(await exported(figure, "Sinusoidal: CSV"))).toContain(
    "Position,d0,d1,d2\r\n0,0,1,0\r\n1,0.84147",
  );
  const npy = await exported(figure, ".npy");
  expect(npy.toString("latin1")).toContain("'shape': (5, 3)");
  expect(npy.readFloatLE(128 + 4 * 9)).toBeCloseTo(Math.sin(3), 6);
  const inkIn = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const margins = {
        rowAxis: [0, 120, 110, 800],
        columnAxis: [0, 945, 1520, 30],
        legend: [1190, 1030, 250, 24],
      };
      return Object.keys(margins).filter((name) =>
        context.getImageData(...margins[name]).data.some((level) => level < 160),
      );
    },
    [...(await exported(figure, "Sinusoidal: PNG"))],
  );
  expect(inkIn).toEqual(["rowAxis", "columnAxis", "legend"]);
});

test("a table wider than the screen says that it is averaged, and shows no bands", async ({
  open,
  page,
}) => {
  await page.addInitScript(installInspector);
  const figure = await open("heatmap", { positions: 2, dimensions: 4096, row: 1 });
  await expect.poll(() => page.evaluate("inspector.texts()")).toContain("Dimension (averaged)");
  // Position 0 is 0, 1, 0, 1, …, and 0.5 has the colour #e995a8.
  const greens = await figure
    .getByRole("application")
    .evaluate((canvas) =>
      [...canvas.getContext("2d").getImageData(100, 50, 300, 1).data].filter(
        (_, at) => at % 4 === 1,
      ),
    );
  for (const green of greens) expect(Math.abs(green - 0x95)).toBeLessThan(4);
});
