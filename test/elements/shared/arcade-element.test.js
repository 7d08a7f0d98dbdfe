import { expect } from 'chai';
import { html } from 'lit';
import { ArcadeElement } from '../../../src/elements/shared/arcade-element.ts';
import { numberSetting } from '../../../src/model/settings.ts';
import { click, press, type } from '../../support/input.js';
import { mount, record, recordWarnings } from '../../support/page.js';
import { button, byRole } from '../../support/queries.js';

customElements.define(
  'test-widget',
  class extends ArcadeElement {
    static properties = { maxPoints: numberSetting('max-points', 10, 1, 99) };
    render() {
      const useX = (event) => event.key === 'x' && event.preventDefault();
      return html`<button @keydown=${useX}>Go</button><input aria-label="Answer" />`;
    }
  },
);

describe('a setting', () => {
  it('reads text from its attribute or its property', async () => {
    const widget = (await mount('<test-widget max-points="3"></test-widget>')).firstChild;
    expect(widget.maxPoints).to.equal(3);
    widget.maxPoints = '7';
    expect(widget.maxPoints).to.equal(7);
    widget.removeAttribute('max-points');
    expect(widget.maxPoints).to.equal(10);
  });

  for (const bad of ['many', '', '2.5', '0', '100']) {
    it(`warns once about "${bad}" and takes the default`, async () => {
      const warnings = recordWarnings();
      const widget = (await mount(`<test-widget max-points="${bad}"></test-widget>`)).firstChild;
      expect(widget.maxPoints).to.equal(10);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`max-points="${bad}"`);
    });
  }
});

describe('the page', () => {
  it('hears only the keys that a widget neither uses nor takes as text', async () => {
    const page = await mount('<test-widget></test-widget>');
    await click(byRole(page, 'textbox', 'Answer'));
    const [downs, ups] = [record(document, 'keydown'), record(document, 'keyup')];
    await type('a < B');
    expect(byRole(page, 'textbox', 'Answer').value).to.equal('a < B');
    button(page, 'Go').focus();
    await press('x', 'Enter');
    expect(downs).to.have.length(0);
    ups.length = 0;
    await press('x', 'q');
    expect([downs.length, ups.length]).to.deep.equal([1, 1]);
  });
});
