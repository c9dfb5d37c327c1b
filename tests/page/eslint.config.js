// tests/page/lint runs this from the top of the project.
import js from '@eslint/js';
import globals from 'globals';

export default [
    { ignores: ['build*/', 'tests/check/programs/'] },
    js.configs.recommended,
    { rules: { 'eqeqeq': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
    { files: ['app/web/**', 'tests/page/**'], languageOptions: { globals: globals.browser } },
    { files: ['tests/**'], languageOptions: { globals: globals.node } },
    { files: ['app/check/**'], languageOptions: { globals: globals.node, sourceType: 'commonjs' } },
];
