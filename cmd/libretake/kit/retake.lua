-- Retake's runtime for LÖVE. It needs retake.h beside it, which says what each call and member means, and
-- libretake in the game's folder or, once the game is packed, beside the .love file or the program.
-- A call that fails raises an error.
local ffi, bit = require("ffi"), require("bit")

local header = assert(love.filesystem.read(((...):gsub("%.", "/")) .. ".h"))
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))

local source = love.filesystem.getSource()
local packed = love.filesystem.isFused() or source:match("%.love$")
local extension = ({ Windows = ".dll", OSX = ".dylib" })[ffi.os] or ".so"
local C = ffi.load((packed and love.filesystem.getSourceBaseDirectory() or source) .. "/libretake" .. extension)
assert(C.retake_api_version() == C.RETAKE_API_VERSION, "retake.h and libretake are of different versions")

-- The header's constants are here without their prefix, as in retake.TICK_RATE and retake.ALIVE.
local retake = setmetatable({}, { __index = function(_, name) return C["RETAKE_" .. name] end })

local function check(result)
  if result < 0 then error(ffi.string(C.retake_error()), 0) end
  return result
end

-- Returns a C array, which counts from 0, and its length.
local function read(item, fill)
  local items, capacity = nil, -1
  local count = check(fill(nil, 0))
  while count > capacity do
    items, capacity = ffi.new(item .. "[?]", count), count
    count = check(fill(items, capacity))
  end
  return items, count
end

local function read_bytes(fill) return ffi.string(read("char", fill)) end

ffi.metatype("retake_body", { __index = {
  is = function(body, flags) return bit.band(body.flags, flags) ~= 0 end,
  just = function(body, events) return bit.band(body.events, events) ~= 0 end,
} })

-- An entity has id, kind, like, x, y, width and height. Where they apply, it also has character, body (a
-- retake_body) and, for a switch, on and changed. Each call that changes the game brings those up to date.
local Entity = {}
Entity.__index = Entity

-- A custom field or a built-in property: text as it is, and all else as JSON.
function Entity:field(name)
  local handle = self.game.handle
  return read_bytes(function(...) return C.retake_read_field(handle, self.index, name, ...) end):sub(1, -2)
end

-- A game has name, hint, width, height, entities, tick, character and, once it is won, goal_tick.
local Game = {}
Game.__index = Game

local status = ffi.new("retake_status")

local function refresh(game, result)
  check(result)
  check(C.retake_read_status(game.handle, status))
  game.tick, game.character = status.tick, status.character
  game.goal_tick = status.goal_tick ~= C.RETAKE_NONE and status.goal_tick or nil
  check(C.retake_read_bodies(game.handle, game.bodies, game.body_count))
  for i = 0, check(C.retake_read_switches(game.handle, game.switches, game.switch_count)) - 1 do
    local switch = game.switches[i]
    local entity = game.entities[switch.entity_index + 1]
    entity.on, entity.changed = switch.on ~= 0, switch.changed ~= 0
  end
end

local function of_game(handle, fill)
  return function(...) return fill(handle, ...) end
end

local function start(handle)
  local level = ffi.new("retake_level")
  check(C.retake_read_level(check(handle), level))
  local game = setmetatable({
    handle = handle, entities = {},
    name = ffi.string(level.name), hint = ffi.string(level.hint), width = level.width, height = level.height,
    closer = ffi.gc(ffi.new("char[1]"), function() C.retake_close(handle) end),
  }, Game)
  game.bodies, game.body_count = read("retake_body", of_game(handle, C.retake_read_bodies))
  game.switches, game.switch_count = read("retake_switch", of_game(handle, C.retake_read_switches))
  local entities, count = read("retake_entity", of_game(handle, C.retake_read_entities))
  for i = 0, count - 1 do
    local e = entities[i]
    game.entities[i + 1] = setmetatable({
      game = game, index = i, id = ffi.string(e.id), kind = ffi.string(e.kind), like = ffi.string(e.like),
      x = e.x, y = e.y, width = e.width, height = e.height, character = e.character > 0 and e.character or nil,
      body = e.body_index ~= C.RETAKE_NONE and game.bodies[e.body_index] or nil,
    }, Entity)
  end
  refresh(game, 0)
  return game
end

-- The paths of the levels in a folder on disk, in the order of play.
function retake.list_levels(folder)
  local paths = {}
  for path in read_bytes(function(...) return C.retake_list_levels(folder, ...) end):gmatch("%Z+") do
    paths[#paths + 1] = path
  end
  return paths
end

function retake.open(path) return start(C.retake_open(path)) end
function retake.open_bytes(name, data) return start(C.retake_open_bytes(name, data, #data)) end

local function tilt(axis)
  if not axis or axis ~= axis then return 0 end
  return math.floor(math.max(-1, math.min(1, axis)) * C.RETAKE_FULL_TILT + 0.5)
end

-- Plays one tick. The axes go from -1 to 1, and y is up.
function Game:step(x, y, jump, use)
  local buttons = (jump and C.RETAKE_JUMP or 0) + (use and C.RETAKE_USE or 0)
  refresh(self, C.retake_step(self.handle, tilt(x), tilt(y), buttons))
end

function Game:switch_to(character) refresh(self, C.retake_switch_to(self.handle, character)) end
function Game:restart() refresh(self, C.retake_restart(self.handle)) end
function Game:snapshot() return read_bytes(of_game(self.handle, C.retake_snapshot)) end
function Game:restore(snapshot) refresh(self, C.retake_restore(self.handle, snapshot, #snapshot)) end
function Game:replay() return read_bytes(of_game(self.handle, C.retake_replay)) end
function Game:save_replay(path) check(C.retake_save_replay(self.handle, path)) end
function Game:close() check(C.retake_close(self.handle)) end

-- Returns a C array of retake_ball, which counts from 0, and its length.
function Game:balls() return read("retake_ball", of_game(self.handle, C.retake_read_balls)) end

-- The entity with that id, or nil.
function Game:find(id)
  for _, entity in ipairs(self.entities) do
    if entity.id == id then return entity end
  end
end

-- Sixteen hexadecimal digits, since a Lua number cannot hold it.
function Game:hash()
  local hash = ffi.new("uint64_t[1]")
  check(C.retake_read_hash(self.handle, hash))
  return bit.tohex(hash[0])
end

return retake
