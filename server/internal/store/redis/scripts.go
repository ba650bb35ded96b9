package redis

import (
	"embed"
	"strings"

	goredis "github.com/redis/go-redis/v9"
)

//go:embed lua/*.lua
var lua embed.FS

// Each script is one atomic step. It is named last, after the files whose functions it uses.
var (
	openScript         = script("open")
	beatScript         = script("beat")
	appendScript       = script("index", "append")
	readScript         = script("read")
	deleteScript       = script("index", "delete")
	discardScript      = script("index", "discard")
	rescheduleScript   = script("reschedule")
	overdueScript      = script("overdue")
	listScript         = script("presence", "list")
	announceScript     = script("presence", "announce")
	elsewhereScript    = script("presence", "elsewhere")
	tellScript         = script("tell")
	savePlayerScript   = script("player", "save_player")
	playersScript      = script("player", "players")
	playerByKeyScript  = script("player", "player_by_key")
	deletePlayerScript = script("player", "delete_player")
	historyScript      = script("player", "history")
	leadersScript      = script("player", "leaders")
	dumpTableScript    = script("dump_table")
	dumpPlayerScript   = script("player", "dump_player")
	importScript       = script("index", "player", "import")
)

func script(files ...string) *goredis.Script {
	var source strings.Builder
	for _, file := range append([]string{"prelude"}, files...) {
		text, err := lua.ReadFile("lua/" + file + ".lua")
		if err != nil {
			panic(err)
		}
		source.Write(text)
	}
	return goredis.NewScript(source.String())
}
