import { expect } from 'chai';
import '../../../src/elements/rectangle-lab/index.ts';
import { mount } from '../../support/page.js';

describe('the lab’s table of cases', () => {
  for (const width of [320, 360, 640]) {
    it(`has rows of one line, and fits its column, at ${width} px`, async () => {
      const lab = (await mount('<rectangle-lab></rectangle-lab>', width)).firstChild;
      const boxOf = (selector) => lab.shadowRoot.querySelector(selector).getBoundingClientRect();
      expect(boxOf('table').right).to.be.at.most(boxOf('.board').right + 1);
      expect(boxOf('tbody tr:nth-child(7)').height).to.be.below(32);
      expect(boxOf('td:nth-child(5)').width).to.be.above(50);
    });
  }
});
