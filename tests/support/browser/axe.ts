import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Contrast takes half of axe's time, and a text's depends only on its look: its colour, its type and what is
 * behind it. These are the looks that axe has passed in this worker, which are not measured again.
 */
const passedLooks = new Set<string>();

/** Runs in the page. */
async function audit({ part, passed }) {
  function backdropOf(element) {
    if (!element) return '';
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const own = `${backgroundColor} ${backgroundImage} ${opacity};`;
    return own.replace('rgba(0, 0, 0, 0) none 1;', '') + backdropOf(element.parentElement);
  }
  function lookOf(element) {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    return [element.tagName, element.className, color, fontSize, fontWeight, backdropOf(element)].join(' ');
  }
  const hasText = (element) =>
    element.matches('input, select, textarea') ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  // A button that hydration has just enabled is still fading in, and nobody reads it halfway.
  function endTransitions() {
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  }
  endTransitions();
  const known = new Set(passed);
  const unmeasured = [...document.querySelectorAll(`:is(${part}), :is(${part}) *`)].filter(
    (element) => hasText(element) && element.checkVisibility() && !known.has(lookOf(element)),
  );

  const lean = { selectors: false, preload: false };
  const structure = await window.axe.run(part, {
    ...lean,
    resultTypes: ['violations'],
    rules: { 'color-contrast': { enabled: false } },
  });
  endTransitions();
  const contrast =
    unmeasured.length > 0
      ? await window.axe.run(unmeasured, { ...lean, elementRef: true, runOnly: ['color-contrast'] })
      : { violations: [], passes: [] };
  return {
    looks: contrast.passes.flatMap(({ nodes }) => nodes.map(({ element }) => lookOf(element))),
    violations: [...structure.violations, ...contrast.violations].map(
      ({ impact, id, nodes }) =>
        `${impact} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].any[0]?.message ?? ''}`,
    ),
  };
}

/** For a test that loads many documents: it costs less than sending axe to each. */
export const preloadAxe = (page) => page.addInitScript(AXE);

/** What axe finds in the page as it stands, or in a part of it. It is loaded once for each document. */
export async function violationsIn(page, part = 'html') {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { looks, violations } = await page.evaluate(audit, { part, passed: [...passedLooks] });
  for (const look of looks) passedLooks.add(look);
  return violations;
}

export const graveViolations = async (page, part?: string) =>
  (await violationsIn(page, part)).filter((violation) => /^(serious|critical) /.test(violation));
