# The App. Its bundle holds every package that it needs.
FROM node:24-slim
WORKDIR /app
COPY dist/app/ ./
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/ping`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["node", "index.js"]
