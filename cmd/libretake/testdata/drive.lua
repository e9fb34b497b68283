-- Obeys the lines of a file, and prints what it reads. Drive.cs does the same.
local retake = require("retake")
local game, snapshot

local function say(...)
  local words = { ... }
  for i, word in ipairs(words) do words[i] = tostring(word) end
  print(table.concat(words, " "))
end

local function exact(first, ...)
  if not first then return "" end
  return ("%d"):format(math.floor(first * 1e5 + 0.5)) .. (... and " " or "") .. exact(...)
end

local function show()
  say(game.name, game.hint, exact(game.width, game.height), game.tick, game.goal_tick or -1, game.character)
  for _, e in ipairs(game.entities) do
    say(e.id, e.kind, e.like, exact(e.x, e.y, e.width, e.height), e.character or 0)
    if e.on ~= nil then say(e.on, e.changed) end
    local b = e.body
    if b then
      say(game.entities[b.entity_index + 1].id,
        exact(b.x, b.y, b.width, b.height, b.moved_x, b.moved_y, b.speed_x, b.speed_y),
        b.flags, b.events, b.pose, b.pose_since, b:is(retake.GROUNDED), b:just(retake.WON))
    end
  end
  local balls, count = game:balls()
  for i = 0, count - 1 do say(exact(balls[i].x, balls[i].y, balls[i].radius), balls[i].number) end
  collectgarbage()
end

local commands = {
  list = function(folder) say(unpack(retake.list_levels(folder))) end,
  open = function(path) game = retake.open(path) end,
  bytes = function(path) game = retake.open_bytes(path:match("[^/]*$"), io.open(path, "rb"):read("*a")) end,
  close = function() game:close() end,
  switch = function(character) game:switch_to(tonumber(character)) end,
  restart = function() game:restart() end,
  step = function(x, y, jump, use) game:step(x / 100, y / 100, jump == "true", use == "true") end,
  snapshot = function() snapshot = game:snapshot() end,
  restore = function() game:restore(snapshot) end,
  save = function(path) game:save_replay(path) end,
  replay = function(path)
    local file = io.open(path, "wb")
    file:write(game:replay())
    file:close()
  end,
  field = function(id, name) say(game:find(id):field(name)) end,
  hash = function() say(game:hash()) end,
  show = show,
}

function love.load(args)
  for line in io.lines(args[1]) do
    local words = {}
    for word in line:gmatch("[^\t]+") do words[#words + 1] = word end
    local ok, message = pcall(commands[words[1]], unpack(words, 2))
    if not ok then say("error", message) end
  end
  love.event.quit()
end
