#!/usr/bin/env bash
# End-to-end runs of the tool given as the only argument. Reports in the Test Anything Protocol.
# shellcheck disable=SC2016  # The commands are expanded by the shell that runs them.
set -uo pipefail

tool=$(realpath "$1")
saved=$(realpath "$(dirname "$0")/saved")
samples=$saved/../samples
printed=$saved/../printed
export saved samples printed
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
checks=0

# The tool for Windows runs through a wrapper.
mkdir bin
printf '#!/usr/bin/env bash\nexec %s %q "$@"\n' "${NQUEENS_WRAPPER:-}" "$tool" >bin/nqueens
chmod +x bin/nqueens
export PATH=$scratch/bin:$PATH LC_ALL=C.UTF-8

# expect STATUS OUTPUT ERRORS COMMAND: the output and the errors must match these glob patterns.
expect() {
    local output status
    output=$(timeout 120 bash -c "$4" 2>"$scratch/errors" </dev/null)
    status=$?
    checks=$((checks + 1))
    # shellcheck disable=SC2053
    if [[ $status == "$1" && $output == $2 && $(<"$scratch/errors") == $3 ]]; then
        echo "ok $checks ${4//[$'\n#']/ }"
    else
        echo "not ok $checks ${4//[$'\n#']/ }"
        printf '%s\nstatus %s, output:\n%.2000s\nerrors:\n%s\n' "$4" "$status" "$output" "$(<"$scratch/errors")" >&2
    fi
}
gives() { expect 0 "$1" '' "$2"; }
refuses() { expect 2 '' "nqueens: *$1*" "$2"; }

# Nothing ever writes to these pipes or reads from them, so only the timeout can end these. It is long enough for a
# slow build to fill the pipe first. Three cases that take over ten seconds run beside the others, and are judged at the end.
mkfifo stalled stalled-too
{ timeout 100 nqueens list 18 --timeout 2 1<>stalled-too 2>cut.errors; echo $? >cut.status; } &
{ timeout 100 nqueens list 18 --timeout 2 1<>stalled-too 2>&1; echo $? >both.status; } &
nqueens list 18 --format json --timeout 0.3 2>slow.errors | { for _ in {1..12}; do read -r line && echo "$line"; sleep 1; done; cat; } >slow.json &

# Saved lists of format version 1. They must always be written and read as they are.
for format in grid columns json fen algebraic; do
    gives '' "nqueens list 6 --format $format | cmp - \"\$saved/v1.$format\""
    gives '4 boards checked: 4 solutions, 0 bad' "nqueens check \"\$saved/v1.$format\""
    for size in 1=1 8=92 11=100 26=100; do
        gives "${size#*=} board* checked: ${size#*=} solution*, 0 bad" "nqueens list ${size%=*} --take 100 --format $format | nqueens check -"
    done
done

# list
gives $'.Q..\n...Q\nQ...\n..Q.' 'nqueens list 4 --take 1'
gives '' 'nqueens list 8 --take 0'
gives '10' 'nqueens list 010 --take 010 --format columns | wc -l'
gives $'\\[\n\\[\\]\n\\]' 'nqueens list 0 --format json'
gives '12' 'nqueens list 8 --fundamental --format fen | wc -l'
gives '4 0 7 3 1 6 2 5' 'nqueens list --queen d5 --queen 4,1 --block 0,0 8 --block g7 --format columns'
gives '2' 'printf "n = 8\ninit = [[3,3]]" | nqueens list - --queen b4 --format algebraic | wc -l'
gives '1 3 5 0 2 4' 'nqueens list 6 --order lexicographic --take 1 --format columns'
gives '3 boards checked: 3 solutions, 0 bad' 'nqueens list 100000 --order any --take 3 --format columns | nqueens check -'
expect 1 '' '*no solution' 'nqueens list 3'
expect 1 '' '*no solution: the given queens at 7,0 (a1) and 5,2 (c3) attack*' 'nqueens list 8 --queen a1 --queen b5 --queen c3'
expect 1 '' '*no solution: the given queen at 7,0 (a1) is on a blocked*' 'nqueens list 8 --queen a1 --block a1'
expect 1 '\[\]' '*no solution' 'nqueens list 3 --format json'
expect 0 '1' 'nqueens: seed [0-9]*' 'nqueens list 30 --random --format columns | wc -l'
gives '' 'nqueens list 30 --random --take 2 >a 2>seed; nqueens list 30 --random --take 2 --seed "$(cut -d" " -f3 seed)" | cmp - a'
gives 'Q.*' 'nqueens list 30 | head -1'

gives $'3 0 4 1 5 2\n4 2 0 5 3 1' 'nqueens list 6 --after "2 5 1 4 0 3" --format columns'
gives '' 'for i in 0 1 2; do nqueens list 9 --shard $i/3 --format columns; done | sort | cmp - <(nqueens list 9 --format columns)'
expect 0 '' '*no more boards*' 'nqueens list 4 --after "2 0 3 1"'
expect 0 '' '*this shard has no boards*' 'nqueens list 1 --shard 0/2 >a; nqueens list 1 --shard 1/2 >b'
gives '4 2 0 5 3 1' 'nqueens list 6 --after "1 3 5 0 2 4" --after "3 0 4 1 5 2" --format columns'
gives '4918' 'page=(nqueens list 17 --queen 0,0 --queen 1,2 --queen 2,4 --order resumable --format columns)
    "${page[@]}" --take 10 >first; "${page[@]}" --after "$(tail -1 first)" | sort - first | uniq -u | wc -l'
gives '' 'page=(nqueens list 30000 --order resumable --format columns); "${page[@]}" --take 2 >first
    "${page[@]}" --take 2 --after first | cat first - | cmp - <("${page[@]}" --take 4)'
gives '3 0 4 1 5 2' 'nqueens list 6 --take 2 --format json | nqueens list 6 --after - --take 1 --format columns'
refuses 'does not end with a solution' 'printf "1 3 0 2\n2 0 3 3" | nqueens list 4 --after -'
refuses 'missing' 'nqueens list 4 --after missing'
gives '' 'nqueens list 32 --take 0 --after "$(seq -s" " 0 31)"'
refuses 'resumable order from the first page' 'nqueens list 33 --after "$(seq -s" " 0 32)"'
refuses 'resumable order from the first page' 'nqueens list 17 --queen 0,0 --after "$(seq -s" " 0 16)"'
refuses '--after' 'nqueens list 4 --after "2 4 1 3"'
refuses 'size' 'nqueens list 5 --after "1 3 0 2"'
refuses 'excludes' 'nqueens list 8 --random --shard 0/2'
refuses 'excludes' 'nqueens list 4 --random --after "1 3 0 2"'

# Pictures
gives '2' 'nqueens list 6 --take 2 --format svg | grep -c nqueens-queen'
gives '<svg*nqueens-blocked*nqueens-given*</svg>' 'nqueens list 8 --queen a1 --block b3 --format svg'
gives '<svg*A puzzle for 8 queens*nqueens-given*</svg>' 'nqueens list 8 --queen a1 --take 0 --format svg'
gives '<svg*nqueens-given*</svg>' 'head -1 "$saved/v1.columns" | nqueens list - --format svg'
gives 'Q' 'nqueens list 1 --format columns | nqueens list -'
refuses 'at most 1000 boards*--format columns' 'nqueens list 12 --format svg'
refuses '--format columns' 'nqueens list 201 --take 1 --format svg'
refuses '--format columns' 'nqueens list 10001 --take 1'
refuses 'limit is 26' 'nqueens list 27 --format algebraic'

# Timeouts
expect 3 '\[\]' '*timed out*' 'nqueens list 62 --order lexicographic --timeout 0.05 --format json'
# This reader starts long after the timeout, with the pipe full.
expect 3 '[1-9]* boards checked: [1-9]* solutions, 0 bad' 'nqueens: timed out before*' \
    'set -o pipefail; nqueens list 18 --timeout 0.3 --format json | { sleep 1.5; cat >late; } ; status=$?; nqueens check late && exit $status'
expect 3 '' '*timed out*' 'nqueens list 3000 --timeout 0.05 >/dev/null'
expect 3 '' 'nqueens: timed out with 0.0% of the count done; with --shard*' 'nqueens count 24 --timeout 0.5'
expect 3 '' '*timed out*' 'nqueens list - --timeout 0.05 <>stalled'
# The advice must name the last board that a slow reader gets.
gives '' 'nqueens list 18 --format columns --timeout 0.3 2>advice | { sleep 1; tail -1 >last; }
    [[ $(wc -w <last) == 18 && $(cut -s -d\" -f2 advice) == "$(<last)" ]]'
# The advice must also work for a command that already has an --after.
gives '' 'page=(nqueens list 18 --format columns --timeout 0.3 --after "$(<last)"); "${page[@]}" 2>advice | tail -1 >newest
    "${page[@]}" --after "$(cut -s -d\" -f2 advice)" --take 1 | cmp - <(nqueens list 18 --format columns --after "$(<newest)" --take 1)'
expect 3 '' '*only a listing that starts with --order resumable*' 'nqueens list 40 --format columns --timeout 0.5 >/dev/null'
gives '' 'page=(nqueens list 40 --order resumable --format columns); "${page[@]}" --timeout 0.5 2>advice | tail -1 >last
    [[ $(wc -w <last) == 40 && $(cut -s -d\" -f2 advice) == "$(<last)" ]]'
expect 3 '' '*with --after FILE*' 'nqueens list 1001 --order resumable --format columns --timeout 0.5 >/dev/null'

# count
gives '92' 'nqueens count 8'
gives '0' 'nqueens count 3'
gives '1787' 'nqueens count 12 --fundamental --threads 2'
expect 0 '0' 'nqueens: there is no solution: the given queens at 7,0 (a1) and 5,2 (c3) attack*' 'nqueens count 8 --queen a1 --queen c3'
for kind in txt csv param dzn json fen; do
    gives '2' "nqueens count \"\$samples/nauck.$kind\""
done
gives '14200' 'echo $(($(nqueens count 12 --shard 0/2) + $(nqueens count 12 --shard 1/2)))'
refuses 'size 29*28' 'nqueens count 29'

# check
expect 1 $'<stdin>:2: board 2: queens at 0,0 (a4) and 1,1 (b3) attack each other (read as one list of columns, of size 4)\n2 boards checked: 1 solution, 1 bad' \
    '' 'printf "1 3 0 2\n0 1 3 3\n" | nqueens check -'
expect 1 '*row 1 has no queen (read as a grid, of size 2)*' '' 'printf "Q.\n..\n" | nqueens check -'
expect 1 '*both in row 0*' '' 'printf "QQ\n.Q\n" | nqueens check -'
expect 1 '*on a blocked square*' '' 'echo "n=1 init=[[0,0]] blocks=[[1,1]]" | nqueens check -'
refuses 'empty' 'nqueens check -'
gives '0 boards checked: *' 'nqueens list 8 --take 0 --format json | nqueens check -'
gives '1 board checked: 1 solution*' 'nqueens list 0 --format json | nqueens check -'
refuses '<stdin>:2: this board has size 4, but the one before has size 5' 'printf "0 2 4 1 3\n1 3 0 2" | nqueens check -'
refuses 'header' 'printf "id,first,second,third,fourth\n0,1,3,0,2\n" | nqueens check -'
refuses 'no board came' 'yes "some more words of a log that goes on for ever and ever" | nqueens check -'
refuses 'too large: init holds at most' '{ echo "init = ["; yes "[0,0],[0,0],[0,0],[0,0],"; } | nqueens count -'

# What other programs print. The numbers are the status of check, the boards that it finds, and the count as a puzzle.
while read -r file status boards count; do
    expect "$status" "*$boards board* checked: *" '' "nqueens check \"\$printed/$file\""
    if [[ $count == refused ]]; then
        refuses "$file:" "nqueens count \"\$printed/$file\""
    else
        expect 0 "$count" '*' "nqueens count \"\$printed/$file\""
    fi
done <<'END'
array2d.dzn             1  1  2
bars-bad.txt            1  1  0
boxed.txt               0  1  1
diagonals.param         1  1  8
fenced.txt              1  1  1
labelled.txt            1  1  1
matrix-nested.txt       0  1  1
matrix.txt              0  1  1
minizinc-default.txt    0  2  refused
minizinc-grids.txt      0  2  refused
minizinc-lists.txt      0  2  refused
position.epd            1  1  2
python-list.txt         0  2  refused
squares-above-grid.txt  1  2  refused
statistics-below.txt    0  2  refused
total-below.txt         0  2  refused
END
refuses '<stdin>:2: "Queen at B4" is not understood*start it with %' 'printf "n = 8\nQueen at B4\n" | nqueens count -'
refuses 'separate them with spaces' 'nqueens check "$printed/digits.txt"'
refuses 'spaces are not squares' 'nqueens count "$printed/spaces-blocked.txt"'
refuses 'spaces are not squares' 'nqueens count "$printed/spaces-one-queen.txt"'
refuses 'an index column' 'nqueens check "$printed/table-with-index.csv"'
refuses 'blocked squares' 'nqueens check "$printed/stars-for-queens.txt"'
refuses 'pairs of row and column' 'nqueens check "$printed/coordinate-pairs.txt"'
for output in '[1] 2 4 1 3' 'Answer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)' 'S = [1/2, 2/4, 3/1, 4/3]' \
    'ans =\n  Columns 1 through 3\n  2 4 1\n  Column 4\n  3' '   0  1  2  3\n0  1  3  0  2'; do
    refuses '--help lists the formats' "printf '$output' | nqueens check -"
done

# sum. Saved records of format version 1 must always be read, and the digest must stay as it is.
gives '2' 'nqueens sum "$saved/v1.records"'
gives '' 'diff <(nqueens count "$samples/nauck.fen" --block a1 --shard 0/3 --format json | cut -d, -f1,3-7) <(head -1 "$saved/v1.records" | cut -d, -f1,3-7)'
gives '' 'cmp <(nqueens count 8 --queen b4 --queen d5 --format json) <(nqueens count 8 --queen d5 --queen b4 --format json)'
gives '724' 'for i in 0 1 2 3; do nqueens count 10 --shard $i/4 --format json >part.$i; done; nqueens sum part.*'
gives '724' '{ printf "\xef\xbb\xbf"; cat part.0; printf "\xef\xbb\xbf"; sed "s/\$/\r/" part.1; } >two; cat part.[23] | iconv -t UTF-16 | nqueens sum two -'
refuses 'missing from the 4 shards: 0,2-3' 'nqueens sum part.1'
refuses 'part.2:1: shard 2 is doubled' 'nqueens sum part.* part.2'
for other in '10 --shard 3/5' '9 --shard 3/4' '10 --shard 3/4 --fundamental' '10 --shard 3/4 --block a1'; do
    refuses 'other:1: this record is foreign*missing*: 3' "nqueens count $other --format json >other; nqueens sum other part.[012]"
done
refuses 'foreign*release "1.1.0"' 'sed "s/release\":\"[^\"]*/release\":\"1.1.0/" part.3 | nqueens sum part.[012] -'
refuses 'cut short' 'head -c -3 part.3 | nqueens sum part.[012] -'
refuses 'cut short' 'head -c 20 part.3 | nqueens sum part.[012] -'
refuses 'empty:1: the file is empty' ': >empty; nqueens sum part.* empty'
refuses 'missing: every shard*0-2' 'touch none.0 none.1 none.2; nqueens sum none.*'
gives '724' 'cp part.0 "[1]"; cp part.1 "[a,b]"; nqueens sum "[1]" "[a,b]" part.[23]'
refuses 'count --format json' 'nqueens count 8 | nqueens sum -'
refuses 'later release' 'sed "s/format\":1/format\":2/" part.0 | nqueens sum -'
refuses '64 bits' 'sed "s/count\":[0-9]*/count\":9223372036854775808/" part.* | nqueens sum -'

# Usage and input
gives '*Examples:*kernel on this processor: @(avx512_vbmi2|avx512|avx2|neon|portable)' 'nqueens --help'
gives '*--format*' 'nqueens list --help'
gives "nqueens $NQUEENS_VERSION" 'nqueens --version'
refuses 'give a command' 'nqueens'
refuses 'solve' 'nqueens solve 8'
for command in list count check sum; do refuses '- for standard input*required' "nqueens $command"; done
refuses 'size -1' 'nqueens list -1'
refuses '10000000' 'nqueens list 99999999999'
refuses '--take' 'nqueens list 8 --take -1'
refuses '--take' 'nqueens list 8 --take 1 --take 2'
refuses '--format' 'nqueens list 8 --format png'
refuses '--timeout' 'nqueens list 8 --timeout nan'
refuses '--shard' 'nqueens count 8 --shard 2/2'
refuses '--take' 'nqueens count 8 --take 2'
refuses '--random' 'nqueens list 8 --seed 1'
refuses 'excludes' 'nqueens list 8 --random --order any'
refuses 'excludes' 'nqueens list 8 --random --fundamental'
refuses 'empty board' 'nqueens count 8 --fundamental --block a1'
refuses 'limited to 64' 'nqueens list 65 --order lexicographic --format json'
refuses '"i1" is off a board of size 8' 'nqueens list 8 --queen i1'
refuses 'ROW,COLUMN' 'nqueens list 8 --block 3'
refuses 'ROW,COLUMN' 'nqueens list 8 --queen "[a1,b3]"'
refuses 'ROW,COLUMN' 'nqueens list 8 --block "[]"'
refuses 'cannot open missing.txt' 'nqueens list missing.txt'
refuses 'zeros:1: this is not text' 'truncate -s 300M zeros; nqueens list zeros'
gives '2' 'cp "$samples/nauck.fen" "Damen-é-♛-女.fen"; nqueens count "Damen-é-♛-女.fen"'
refuses 'cannot open fehlt-♛' 'nqueens count fehlt-♛'
# As UTF-16, this title holds the bytes of a line end and of Ctrl-Z, which a stream in text mode would not pass on.
gives $'1\n1' 'printf "\u0a1a\u0a0d\u0a1a\r\n.Q..\r\n....\r\n....\r\n....\r\n" | iconv -t UTF-16 >wide; nqueens count wide; nqueens count - <wide'

wait
gives '3 3' 'echo "$(<cut.status) $(<both.status)"'
gives '*the output was cut*' 'cat cut.errors'
if [[ -n ${NQUEENS_WRAPPER:-} ]]; then
    # Windows shells pass wildcards on as they are.
    gives '724' 'nqueens sum "part.*"'
    gives '2' 'nqueens count "Damen-?-*.fen"'
    echo "1..$checks"
    exit
fi

# The rest is for POSIX alone.
gives '[1-9]* solutions, 0 bad' 'grep -q "timed out before" slow.errors && nqueens check slow.json'
expect 3 '' '*timed out*' 'nqueens count stalled --timeout 0.05'
gives '0 2 4 *' 'trap "" PIPE; nqueens list 20 --format columns | head -1'
expect 2 '' '*cannot write*No space left*' 'nqueens list 8 >/dev/full'
expect 2 '' '*cannot write*' 'nqueens count 8 >&-'
# The reader of a pipe or socket goes while the search has nothing to write.
expect 141 '' '' 'set -o pipefail; nqueens count 24 | true'
expect 141 '' '' 'perl -MSocket -e "socketpair A, B, AF_UNIX, SOCK_STREAM, 0; open STDOUT, q(>&B); close A; exec @ARGV" nqueens count 24'
# A parent has left standard input non-blocking.
gives '92' '{ sleep 0.3; echo 8; } | perl -MFcntl -e "fcntl STDIN, F_SETFL, O_NONBLOCK; exec @ARGV" nqueens count -'
# A bad board from a slow pipe is reported before the next line comes.
gives '<stdin>:1: board 1: *' 'mkfifo verdict; { echo 0 2 1 3; head -1 verdict >first; true; } | nqueens check - 1<>verdict; cat first'
gives '2' 'cp "$samples/nauck.fen" "$(printf "latin-\351")"; nqueens count latin-*'
refuses 'cannot read .' 'nqueens list .'
refuses 'a\\x1b\[2Jb' 'nqueens list "$(printf "a\033[2Jb")"'

# On a terminal, which `script` provides.
gives $'*\e\\[1;33mQ*' 'TERM=xterm NO_COLOR= script -qec "nqueens list 1" /dev/null'
gives $'Q\r' 'TERM=xterm NO_COLOR=1 script -qec "nqueens list 1" /dev/null'
gives $'*%, *left*\r\e\\[K2279184\r' 'TERM=xterm script -qec "nqueens count 15" /dev/null'
gives $'2279184\r' 'TERM=dumb script -qec "nqueens count 15" /dev/null'

echo "1..$checks"
