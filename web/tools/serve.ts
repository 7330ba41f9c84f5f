import { serve } from "./server";

const port = process.argv[2] ?? "8080";
try {
  const site = await serve(Number(port), "/");
  console.log(`The page is at ${site.url} (Ctrl-C stops it).`);
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`Cannot serve on port ${port}: ${cause}. Name another, as in: web/start 8081`);
  process.exitCode = 2;
}
