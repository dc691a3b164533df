// CSS that some browser in package.json's list lacks, and that the page works without.
const optional = [
  // These only save work. test_layout.py compares the layout with and without @property.
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  "properties.contain-intrinsic-size",
  "properties.content-visibility",
  // These adjust a behavior that only the browsers that know them have.
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.forced-color-adjust",
  "properties.overflow-anchor",
  "properties.resize",
  "properties.text-size-adjust",
  // Without these, the browser's own look shows.
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-slider-thumb",
  "selectors.marker",
];

// The plugin needs tslib without saying so, which is why package.json lists that.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: optional } }],
    // A browser drops an invalid declaration without a word.
    "declaration-property-value-no-unknown": true,
  },
};
