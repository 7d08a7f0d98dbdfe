/**
 * The code of every packed page, cut into pieces at build time, since a packer has no bundler. Each
 * list names pieces, its entry first.
 */
export interface Scripts {
  /** CommonJS modules, by the name under which others require them. */
  readonly pieces: Readonly<Record<string, string>>;
  readonly plain: readonly string[];
  readonly scorm: readonly string[];
  readonly widgets: Readonly<Record<string, readonly string[]>>;
  /** Each shipped language's whole script, and what it says where no script may run. */
  readonly languages: Readonly<Record<string, { script: string; needsScript: string }>>;
}

export type PageKind = 'plain' | 'scorm';

const NOTICE = '/*! Classroom Arcade, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause. */';

/** A piece that was left out is a widget that no task uses, and comes to an empty module. */
const LOADER = `(pieces, entry) => {
  const modules = {};
  const load = (name) => {
    if (!modules[name]) {
      modules[name] = { exports: {} };
      pieces[name]?.(modules[name], load);
    }
    return modules[name].exports;
  };
  load(entry);
}`;

/** One script with the page's own code, these widgets and these shipped languages, safe to stand inside `<script>`. */
export function joinScript(
  scripts: Scripts,
  kind: PageKind,
  widgets: readonly string[],
  languages: readonly string[] = [],
): string {
  const names = new Set([...scripts[kind], ...widgets.flatMap((name) => scripts.widgets[name]!)]);
  const pieces = [...names].map((name) => `"${name}"(module,require){${scripts.pieces[name]}}`);
  const catalogs = languages.map((lang) => scripts.languages[lang]!.script);
  const code = `${NOTICE}"use strict";${catalogs.join('')}(${LOADER})({${pieces.join(',')}},"${scripts[kind][0]}");`;
  // Minified code has these only in strings and patterns, where the escape means the same.
  return code.replace(/<(?=!--|\/script)/gi, '\\x3c');
}
