interface Window {
  /** Present in the desktop window, absent in a browser. */
  desktop?: import('../shared/messages.ts').DesktopBridge;
}

declare module 'plotly.js-cartesian-dist-min' {
  export * from 'plotly.js';
}
