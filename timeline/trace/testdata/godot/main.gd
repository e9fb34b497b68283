# A small Godot 3 game that plays itself and prints what it does. The logs beside it are its whole output:
#
#   for fault in none dropped-step variable-step state-bug; do
#     FAULT=$fault godot3-server --path . > $fault.log
#   done
extends Node2D

const GRAVITY = 1400.0
const RUN_SPEED = 220.0
const JUMP_SPEED = 520.0
const FRAMES = 180
const SPIKES = Rect2(330, 300, 64, 60)

var fault = OS.get_environment("FAULT")
var frame = 0
var steps = 0
var last_usec = 0
var runners = []

class Runner extends KinematicBody2D:
	var velocity = Vector2()
	var hp = 100
	var safe_until = 0
	var starts = 0
	var jumps = []

func _ready():
	add_box(StaticBody2D.new(), Vector2(600, 368), Vector2(700, 16))
	add_runner("Player", Vector2(80, 300), 10, [30, 120])
	add_runner("Echo", Vector2(48, 336), 25, [85])
	print("frame,name,position,velocity,on_floor,hp")

func add_box(body, at, extents):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.extents = extents
	body.add_child(shape)
	body.position = at
	add_child(body)

func add_runner(id, at, starts, jumps):
	var runner = Runner.new()
	runner.name = id
	runner.starts = starts
	runner.jumps = jumps
	runner.collision_layer = 2
	add_box(runner, at, Vector2(12, 16))
	runners.append(runner)

func _physics_process(delta):
	var now = OS.get_ticks_usec()
	if fault == "variable-step" and frame > 0:
		# Moves by the wall clock, on a machine whose frames are uneven.
		delta = (now - last_usec) / 1000000.0
		OS.delay_msec(randi() % 22)
	last_usec = now
	if not (fault == "dropped-step" and frame == 70):
		for runner in runners:
			step(runner, delta)
		steps += 1
	for runner in runners:
		print("%d,%s,%s,%s,%s,%d" % [frame, runner.name, runner.position, runner.velocity, runner.is_on_floor(), runner.hp])
	frame += 1
	if frame == FRAMES:
		print("Level finished")
		get_tree().quit()

func step(runner, delta):
	runner.velocity.x = RUN_SPEED if steps >= runner.starts else 0.0
	runner.velocity.y += GRAVITY * delta
	if steps in runner.jumps and runner.is_on_floor():
		runner.velocity.y = -JUMP_SPEED
	# move_and_slide multiplies by the fixed step itself.
	var stretch = delta / get_physics_process_delta_time()
	runner.velocity = runner.move_and_slide(runner.velocity * stretch, Vector2.UP) / stretch
	if SPIKES.has_point(runner.position) and steps >= runner.safe_until:
		runner.hp -= 10
		runner.safe_until = steps + (6 if fault == "state-bug" else 60)
