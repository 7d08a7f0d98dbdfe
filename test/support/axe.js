import 'axe-core/axe.min.js';
import { expect } from 'chai';
import { settle } from './page.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Only colors differ between the two pages, so the rules on structure need run on only one. */
const COLOR_RULES = window.axe
  .getRules(WCAG_22_AA)
  .filter(({ tags }) => tags.includes('cat.color'))
  .map(({ ruleId }) => ruleId);

/** Checks what a mounted container shows now, on a light page and on a dark one. */
export async function expectAccessible(container) {
  for (const colorScheme of ['dark', 'light']) {
    Object.assign(container.style, { colorScheme, background: 'Canvas' });
    await settle();
    const { violations } = await window.axe.run(container, {
      runOnly: colorScheme === 'dark' ? COLOR_RULES : WCAG_22_AA,
      resultTypes: ['violations'],
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
    );
    expect(found.join('\n')).to.equal('');
  }
}
