FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# The native modules come prebuilt, and the package's own build needs the sources.
RUN npm ci --omit=dev --ignore-scripts
COPY . .
RUN npm run build
# These only build the bot. They are no dev dependencies because many platforms build without those.
RUN npm uninstall --omit=dev --ignore-scripts esbuild lit @skyra/discord-components-core
# COPY keeps the modes of the checkout, which may hide files from the user that runs the bot.
RUN chmod -R a+rX package.json LICENSE assets locales

FROM node:26-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/assets assets
COPY --from=build /app/locales locales
COPY --from=build /app/dist dist
# A volume mounted here takes this owner. DATA_DIR stays unset, so that nobody keeps games in a container by accident.
RUN install -d -o node -g node -m 700 /data
USER node
ENTRYPOINT ["node", "/app/dist/main.js"]
CMD ["start"]
