import compat from "eslint-plugin-compat";

export default [{ plugins: { compat }, rules: { "compat/compat": "error" } }];
