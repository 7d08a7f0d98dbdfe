/**
 * A form control's value, worked out only when the form is read, since handing the browser a long
 * text after every move would slow play. The browser holds a marker instead, and so still decides
 * whether, where and under what name the value is sent.
 */
export class FormValue {
  readonly #marker = `classroom-arcade-${Math.random()}`;
  readonly #internals: ElementInternals;
  readonly #read: () => string;
  #form: HTMLFormElement | null = null;

  constructor(internals: ElementInternals, read: () => string) {
    this.#internals = internals;
    this.#read = read;
    this.remember('');
  }

  set form(form: HTMLFormElement | null) {
    // Capturing puts this before the page's own listeners on the form.
    this.#form?.removeEventListener('formdata', this.#fillIn, true);
    form?.addEventListener('formdata', this.#fillIn, true);
    this.#form = form;
  }

  /**
   * Gives the browser what to hand back after Back. It then also puts back the marker of the page that
   * was left, so call this again. Even an empty state makes it tell the tag when it has done so.
   */
  remember(state: string): void {
    this.#internals.setFormValue(this.#marker, state);
  }

  /** Refills all entries, as `set` would drop the others of the same name. */
  readonly #fillIn = ({ formData }: FormDataEvent): void => {
    const entries = [...formData];
    if (!entries.some(([, value]) => value === this.#marker)) return;
    for (const [name] of entries) formData.delete(name);
    for (const [name, value] of entries) {
      formData.append(name, value === this.#marker ? this.#read() : value);
    }
  };
}
