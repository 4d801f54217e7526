// A double click does what one click does, and so does a held key.

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The second click is dropped wherever it lands, since the first may have put another button under the pointer.
 * Where quick clicks are meant to add up, mark the element with `data-repeats`.
 */
export function ignoreSlips(): void {
  addEventListener(
    'click',
    (event) => event.detail > 1 && !isWithin(event, '[data-repeats], .leaflet-control') && ignore(event),
    { capture: true },
  );
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && !isWithin(event, 'textarea') && ignore(event),
    { capture: true },
  );
}
