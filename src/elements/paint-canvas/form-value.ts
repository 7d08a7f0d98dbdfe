/**
 * A form control's value, worked out only when the form is read, since handing the browser a long
 * text after every stroke would slow drawing. The browser holds a marker instead, and so still
 * decides whether, where and under what name the value is sent.
 */
export class FormValue {
  readonly #marker = `paint-canvas-${Math.random()}`;
  readonly #value: () => string;
  #form: HTMLFormElement | null = null;

  constructor(host: HTMLElement, value: () => string) {
    this.#value = value;
    host.attachInternals().setFormValue(this.#marker, null);
  }

  set form(form: HTMLFormElement | null) {
    // Capturing puts this before the page's own listeners on the form.
    this.#form?.removeEventListener('formdata', this.#fillIn, true);
    form?.addEventListener('formdata', this.#fillIn, true);
    this.#form = form;
  }

  /** Refills all entries, as `set` would drop the others of the same name. */
  readonly #fillIn = ({ formData }: FormDataEvent): void => {
    const entries = [...formData];
    for (const [name] of entries) formData.delete(name);
    for (const [name, value] of entries) {
      formData.append(name, value === this.#marker ? this.#value() : value);
    }
  };
}
