"""The writes that Redis must make atomically, in Lua. The keys are a table's hash and its log."""

from api.stores.base import MAX_DEVICES, MAX_LOG_BYTES
from api.stores.formats import OLD_REDIS_HEAD
from trackers.core.formats import FORMAT
from trackers.service.store import MAX_ENTRIES

CHANNEL = "tablekeeper:changed"
FULL = -1

# Each script checks before it writes: a full Redis can reject only a script's first write.
APPEND = f"""
local epoch, revision, id, entry, state, now, name, token = unpack(ARGV)
local stored = redis.call('HMGET', KEYS[1], 'format', 'epoch', 'head', 'bytes', 'token:' .. token)
if token ~= '' and not stored[5] then return 0 end
if stored[1] ~= '{FORMAT}' then return 0 end
if stored[2] ~= epoch or stored[3] ~= tostring(revision - 1) then return 0 end
local bytes = #entry + stored[4]
if bytes > {MAX_LOG_BYTES} or tonumber(revision) > {MAX_ENTRIES} then return {FULL} end
if redis.call('HSETNX', KEYS[1], id, revision) == 0 then return 0 end
redis.call('RPUSH', KEYS[2], entry)
redis.call('HSET', KEYS[1], 'head', revision, 'state', state, 'bytes', bytes, 'touched', now)
redis.call('PUBLISH', '{CHANNEL}', name .. ' ' .. epoch .. ' ' .. entry)
return 1
"""
UPGRADE = f"""
local format, epoch, revision, joined = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]
local stored = redis.call('HMGET', KEYS[1], 'format', 'epoch', 'joined')
if stored[1] ~= format or stored[2] ~= epoch then return 0 end
if redis.call('LLEN', KEYS[2]) ~= revision then return 0 end
redis.call('HSET', KEYS[1], 'joined', math.max(joined, stored[3]), unpack(ARGV, revision + 5))
redis.call('HDEL', KEYS[1], '{OLD_REDIS_HEAD}')
for at = 1, revision do redis.call('LSET', KEYS[2], at - 1, ARGV[at + 4]) end
return 1
"""
ADD_DEVICE = f"""
if redis.call('EXISTS', KEYS[1]) == 0 then return false end
local count = 0
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
    if field:sub(1, 6) == 'token:' then count = count + 1 end
end
if count >= {MAX_DEVICES} then return {FULL} end
local device = ARGV[2] .. redis.call('HINCRBY', KEYS[1], 'joined', 1)
redis.call('HSET', KEYS[1], ARGV[1], device)
return device
"""
MOVE_TOKENS = """
local tokens, target_exists = {}, false
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
    local device = field:sub(1, 6) == 'token:' and redis.call('HGET', KEYS[1], field)
    if device == ARGV[1] then table.insert(tokens, field) end
    if device == ARGV[2] then target_exists = true end
end
if not target_exists then return end
for _, field in ipairs(tokens) do redis.call('HSET', KEYS[1], field, ARGV[2]) end
"""
REMOVE_DEVICE = f"""
redis.call('HDEL', KEYS[1], unpack(ARGV, 2))
redis.call('PUBLISH', '{CHANNEL}', ARGV[1])
"""
RENAME_EPOCH = f"""
local name, was, epoch, note, note_was, text = unpack(ARGV)
local stored = redis.call('HMGET', KEYS[1], 'epoch', note)
if stored[1] ~= was or (stored[2] or '') ~= note_was then return 0 end
redis.call('HSET', KEYS[1], 'epoch', epoch, note, text)
redis.call('PUBLISH', '{CHANNEL}', name)
return 1
"""
UPDATE = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HSET', KEYS[1], unpack(ARGV))
return 1
"""
