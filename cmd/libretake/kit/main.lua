-- A whole game on Retake's runtime: `love .` plays the levels beside it, and `love . FOLDER` plays yours.
local retake = require("retake")

local help = "Arrows move, Space jumps, E uses, 1-4 switch character, Backspace forgets all takes, N skips, Esc quits"
local characters = { { 0.3, 0.6, 1 }, { 1, 0.6, 0.2 }, { 0.7, 0.4, 1 }, { 1, 0.9, 0.3 } }
local colours = {
  platform = { 0.35, 0.38, 0.45 }, pillar = { 0.6, 0.65, 0.75 }, mover = { 0.6, 0.65, 0.75 },
  goal = { 0.3, 0.9, 0.4 }, spikes = { 0.9, 0.25, 0.25 }, walker = { 0.9, 0.25, 0.25 }, crate = { 0.7, 0.5, 0.3 },
  button = { 0.8, 0.4, 0.6 }, lever = { 0.8, 0.4, 0.6 }, pickup = { 1, 0.85, 0.2 },
}
local faint, lit = { 1, 1, 1, 0.2 }, { 0.5, 1, 0.9 }

local levels, number, game
local owed = 0 -- Ticks that time has passed for, and that are not played yet.
local tapped = {} -- Keys that went down since the last tick, so that a short tap is not lost.

local function start(next_number)
  if game then game:close() end
  number = (next_number - 1) % #levels + 1
  game = retake.open(levels[number])
end

function love.load(args)
  levels = retake.list_levels(args[1] or love.filesystem.getSource() .. "/levels")
  start(1)
end

local function down(key) return tapped[key] or love.keyboard.isDown(key) end
local function axis(less, more) return (down(more) and 1 or 0) - (down(less) and 1 or 0) end

local function save_run()
  love.filesystem.createDirectory("runs")
  local path = ("%s/runs/%d.replay"):format(love.filesystem.getSaveDirectory(), number)
  game:save_replay(path)
  print("saved " .. path)
  io.stdout:flush()
end

function love.update(seconds)
  owed = owed + math.min(seconds, 0.25) * retake.TICK_RATE
  while owed >= 1 do
    game:step(axis("left", "right"), axis("down", "up"), down("space"), down("e"))
    owed, tapped = owed - 1, {}
    if game.goal_tick and game.tick == game.goal_tick + retake.TICK_RATE then
      save_run()
      start(number + 1)
    end
  end
end

function love.keypressed(key, scancode)
  tapped[key] = true
  for _, entity in ipairs(game.entities) do
    if entity.character and entity.character == tonumber(scancode) then game:switch_to(entity.character) end
  end
  if key == "backspace" then game:restart() end
  if key == "n" then start(number + 1) end
  if key == "escape" then love.event.quit() end
end

local function draw_entity(entity)
  local x, y, body = entity.x, entity.y, entity.body
  if body then
    if not body:is(retake.ALIVE) then return end
    x, y = body.x - body.moved_x * (1 - owed), body.y - body.moved_y * (1 - owed) -- Between two ticks.
  end
  if entity.like == "pickup" and entity.on then return end
  love.graphics.setColor(characters[entity.character] or entity.on and lit or colours[entity.like] or faint)
  love.graphics.rectangle("fill", x, y, entity.width, entity.height)
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  local scale = math.min(width / game.width, (height - 60) / game.height)
  love.graphics.clear(0.1, 0.11, 0.15)
  love.graphics.push()
  love.graphics.translate((width - game.width * scale) / 2, height)
  love.graphics.scale(scale, -scale) -- Retake's y is up.
  for _, entity in ipairs(game.entities) do draw_entity(entity) end
  local balls, count = game:balls()
  love.graphics.setColor(colours.spikes)
  for i = 0, count - 1 do love.graphics.circle("fill", balls[i].x, balls[i].y, balls[i].radius, 12) end
  love.graphics.pop()
  love.graphics.setColor(characters[game.character])
  love.graphics.print(game.name .. ": " .. (game.goal_tick and "won!" or game.hint) .. "\n" .. help, 12, 12)
end
