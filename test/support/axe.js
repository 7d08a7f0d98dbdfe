import 'axe-core/axe.min.js';
import { expect } from 'chai';
import { settle } from './page.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Checks what a mounted container shows now, on a light page and on a dark one. */
export async function expectAccessible(container) {
  for (const colorScheme of ['dark', 'light']) {
    Object.assign(container.style, { colorScheme, background: 'Canvas' });
    await settle();
    const { violations } = await window.axe.run(container, { runOnly: WCAG_22_AA });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
    );
    expect(found.join('\n')).to.equal('');
  }
}
