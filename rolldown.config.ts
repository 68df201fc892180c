import { readdirSync } from "node:fs";
import { defineConfig } from "rolldown";

// Rolldown bundles the scripts, and esbuild the style sheets (see the Makefile). Neither can do both: Rolldown does
// not bundle CSS, and esbuild cannot group chunks, so with it the lab would fetch twelve scripts in place of three.

function sources(dir: string): string[] {
  return readdirSync(dir)
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${dir}/${name}`);
}

const transform = { target: "es2022" };
const output = { dir: "web/static/dist", minify: true, postBanner: "// Code generated from web/client. DO NOT EDIT." };

// Each group takes in what its modules import, which leaves a page three or four scripts to fetch.
// Over HTTP/1.1 a browser fetches six files at a time, and a seventh costs a round trip.
const groups = [
  { name: "page", test: /client.(masthead|socket|hooks|lazy)\.tsx?$/, priority: 2 },
  { name: "figure", test: /client.(lab.Lab|run.player)\.tsx?$/, priority: 1 },
  { name: "shared", test: /client.(download|course.ask|dialogs.Copy)\.tsx?$/ },
];

export default defineConfig([
  { input: sources("web/client/sections"), transform, output: { ...output, codeSplitting: { groups } } },
  ...sources("web/client/scripts").map((input) => ({ input, transform, output: { ...output, format: "iife" as const } })),
]);
