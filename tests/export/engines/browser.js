// Usage: browser.js FOLDER < REQUESTS. Serves the folder to Chromium, and for each request loads
// its scripts into a new page and calls probe(request). Prints the answers as JSON.
const fs = require("fs");
const http = require("http");
const path = require("path");
const { chromium } = require("playwright-core");

// The tests draw on a 2D canvas, so WebGL is turned off and not emulated.
const FLAGS =
  "--disable-gpu --disable-3d-apis --disable-quic --no-first-run --disable-background-networking " +
  "--disable-component-update --disable-sync";

async function ask(browser, origin, request) {
  const page = await browser.newPage();
  const faults = [];
  const failed = new Promise((_, fail) => page.on("pageerror", fail));
  page.on("console", (line) => {
    if (["warning", "error"].includes(line.type())) faults.push(line.text());
  });
  await page.goto(origin);
  for (const script of request.scripts) await page.addScriptTag({ path: script });
  const answer = await Promise.race([failed, page.evaluate((given) => probe(given), request)]);
  await page.close();
  return { ...answer, faults };
}

async function main(folder, requests) {
  const server = http.createServer((request, response) => {
    if (request.url === "/") {
      response.setHeader("Content-Type", "text/html");
      return response.end('<!doctype html><link rel="icon" href="data:,">');
    }
    const name = path.normalize(decodeURIComponent(request.url.split("?")[0]));
    fs.readFile(path.join(folder, name), (error, bytes) => {
      response.writeHead(error ? 404 : 200).end(bytes);
    });
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: FLAGS.split(" "),
  });
  try {
    const answers = [];
    for (const request of requests) {
      answers.push(await ask(browser, `http://127.0.0.1:${server.address().port}/`, request));
    }
    console.log(JSON.stringify(answers));
  } finally {
    await browser.close();
    server.close();
  }
}

main(process.argv[2], JSON.parse(fs.readFileSync(0, "utf8")));
