local code, notice = ARGV[3], ARGV[4]
removeTable(code)
call('PUBLISH', channels .. code, notice)
return 1
