import axe from 'axe-core';

/** What axe finds in the page as it stands, or in a part of it. It is loaded once for each document. */
export async function violationsIn(page, part = 'html') {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(
    async (selector) =>
      (await window.axe.run(selector, { resultTypes: ['violations'] })).violations.map(
        ({ impact, id, nodes }) =>
          `${impact} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].any[0]?.message ?? ''}`,
      ),
    part,
  );
}

export const graveViolations = async (page, part?: string) =>
  (await violationsIn(page, part)).filter((violation) => /^(serious|critical) /.test(violation));
