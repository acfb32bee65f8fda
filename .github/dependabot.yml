version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
  - package-ecosystem: npm
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    ignore:
      # ncc and typescript-eslint do not run on TypeScript 7.
      - dependency-name: typescript
        versions: ['>=6.1']
