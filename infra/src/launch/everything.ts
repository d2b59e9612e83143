import { join } from "node:path";
import { z } from "zod";
import { seedDemo } from "../demo/seed.ts";
import { reserveLocalModel } from "../model/local-model.ts";
import { chatModel, embeddingModel } from "../model/recipes.ts";
import { provideCompilers } from "../programs/sandbox-programs.ts";
import { programSettings } from "../programs/service-programs.ts";
import { keptSecret } from "../servers/secret.ts";
import { loadService, serviceNames } from "../services.ts";
import { declaredSettings, settingsOf } from "../settings/declared.ts";
import { unreadSettings } from "../settings/in-force.ts";
import { launcherSettings } from "../settings/launcher.ts";
import { fillIn, sourceOf } from "../settings/sources.ts";
import { claimDataFolder } from "./data-folder.ts";
import { runUntilSignalled } from "./lifetime.ts";
import { startLocalServers } from "./local-servers.ts";
import { noteOwnServers } from "./own-servers.ts";
import { runServices, schemasOf } from "./run-services.ts";
import { addressesOf, demoWelcome } from "./welcome.ts";

/** The part of the gateway's settings that says where to call it. */
const front = z.object({ QIFA_HOST: z.string(), QIFA_PORT: z.number() });

const tellOfModel = (news: string) => console.log(`Model: ${news}`);

/** `qifa start`: every service in this process, over whichever servers and model the settings do not supply. */
export function startEverything(): Promise<never> {
  return runUntilSignalled(async (atStop) => {
    const given = { ...process.env };
    const settings = settingsOf(launcherSettings);
    const dataDir = settings.QIFA_DATA_DIR;
    await claimDataFolder(dataDir);
    process.env.QIFA_DATA_DIR &&= dataDir;
    fillIn({ QIFA_DATA_DIR: dataDir }, "default");

    const tokenFile = join(dataDir, "operator-token");
    const operatorToken = process.env.QIFA_OPERATOR_TOKEN || keptSecret(tokenFile);
    const secretsKey = process.env.QIFA_SECRETS_KEY || keptSecret(join(dataDir, "secrets-key"));
    fillIn({ QIFA_OPERATOR_TOKEN: operatorToken, QIFA_SECRETS_KEY: secretsKey }, "data folder");

    const recipes = [
      ...(given.MODEL_BASE_URL ? [] : [chatModel(settings)]),
      ...(given.EMBEDDING_BASE_URL ? [] : [embeddingModel(settings)]),
    ];
    const models = await Promise.all(recipes.map((recipe) => reserveLocalModel(recipe, settings)));
    for (const model of models) {
      fillIn(model.settings, "local model");
      atStop(model.stop);
    }

    const [services] = await Promise.all([
      Promise.all(serviceNames.map(loadService)),
      startLocalServers(dataDir, atStop),
      programSettings().then((programs) => fillIn(programs, "launcher")),
    ]);
    noteOwnServers(dataDir);
    const running = await runServices(services, [launcherSettings]);
    atStop(running.stop);
    for (const name of unreadSettings(declaredSettings([launcherSettings, ...schemasOf(services)]), given)) {
      console.error(`${name} is set, but nothing reads it. \`qifa settings\` lists the names.`);
    }

    const { QIFA_HOST, QIFA_PORT } = front.parse(settingsOf((await loadService("gateway")).settings));
    const addresses = addressesOf(QIFA_HOST, QIFA_PORT);
    if (settings.QIFA_DEMO) {
      console.log("Preparing the demo school…\n");
      await seedDemo(addresses[0], operatorToken, dataDir).then(
        (demo) => console.log(demoWelcome(addresses[0], demo)),
        (error) => console.error(`The demo school is left as it is: ${error.message} QIFA_DEMO=false skips it.`),
      );
    }
    const tokenPlace = sourceOf("QIFA_OPERATOR_TOKEN") === "data folder" ? tokenFile : "QIFA_OPERATOR_TOKEN";
    console.log(`Add a school of your own at ${addresses[0]}/operator, with the token in ${tokenPlace}\n`);
    console.log(`Qifa is ready at ${addresses.join(" and ")} (Ctrl-C stops it)`);

    void provideCompilers();
    for (const model of models) void model.serve();
    if (given.MODEL_BASE_URL === "none") tellOfModel("none, so every reply is a prepared one.");
    else if (given.MODEL_BASE_URL)
      tellOfModel("the server at MODEL_BASE_URL phrases the replies. While it is down, prepared replies answer.");
  });
}
