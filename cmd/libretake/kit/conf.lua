function love.conf(t)
  t.identity = "retake-example"
  t.window.title, t.window.width, t.window.height, t.window.resizable = "Retake in LÖVE", 1280, 720, true
  t.modules.audio = false
end
