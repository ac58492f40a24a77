worker: node dist/main.js start
