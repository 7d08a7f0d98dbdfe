// Teaches JSX the tags and their events, from the package's own types.
import 'classroom-arcade';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

type Hyphenated = `${string}-${string}`;

type Listeners = {
  [Type in keyof HTMLElementEventMap & Hyphenated as `on${Type}`]?: (
    event: HTMLElementEventMap[Type],
  ) => void;
};

type Props<Tag> = DetailedHTMLProps<HTMLAttributes<Tag>, Tag> &
  Partial<Omit<Tag, keyof HTMLElement>> &
  Listeners;

type Tags = {
  [Name in keyof HTMLElementTagNameMap & Hyphenated]: Props<HTMLElementTagNameMap[Name]>;
};

declare module 'react' {
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges into React's map
    interface IntrinsicElements extends Tags {}
  }
}
