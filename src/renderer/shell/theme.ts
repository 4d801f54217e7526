import { createTheme, DEFAULT_THEME, type CSSVariablesResolver } from '@mantine/core';

const small = { defaultProps: { size: 'xs' } };
const SMALL = [
  'Button',
  'MultiSelect',
  'TextInput',
  'NumberInput',
  'TagsInput',
  'SegmentedControl',
  'Switch',
  'Checkbox',
];

export const theme = createTheme({
  colors: {
    brand: [
      '#e8f4fb',
      '#cfe6f5',
      '#a3cfeb',
      '#74b6e1',
      '#4aa0d6',
      '#2589c7',
      '#0072b2',
      '#00659e',
      '#005585',
      '#00436a',
    ],
  },
  primaryColor: 'brand',
  primaryShade: 7,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  fontFamily: `${DEFAULT_THEME.fontFamily}, Chinese`,
  fontSizes: { xs: '0.78rem', sm: '0.85rem', md: '0.92rem' },
  headings: { fontFamily: 'inherit', fontWeight: '600' },
  components: {
    ...Object.fromEntries(SMALL.map((name) => [name, small])),
    // A closed list would otherwise render all its options whenever its view does.
    Select: { defaultProps: { size: 'xs', comboboxProps: { keepMounted: false } } },
    Tooltip: {
      defaultProps: {
        multiline: true,
        maw: 300,
        openDelay: 250,
        events: { hover: true, focus: true, touch: false },
      },
    },
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: { defaultProps: { withBorder: true, closeButtonProps: { 'aria-label': 'Close' } } },
  },
});

/** Mantine's secondary text falls short of WCAG's contrast of 4.5. */
export const readableColours: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c636b',
    '--mantine-color-placeholder': '#6b727a',
    '--mantine-color-error': '#c92a2a',
  },
  dark: {
    '--mantine-color-dimmed': '#a8abb0',
    '--mantine-color-placeholder': '#9a9da3',
    '--mantine-color-error': '#ff8787',
  },
});
