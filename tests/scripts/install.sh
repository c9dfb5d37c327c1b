# What `cmake --install` and the .deb give, used from outside the checkout.
source "$(dirname "$0")/../support/script.sh"
build=$(dirname "$program")

holds cmake --install "$build" --prefix "$PWD/first" >/dev/null
mv first moved
same "$(moved/bin/quarterturn solve lock | sed 1q)" true
holds desktop-file-validate moved/share/applications/quarterturn.desktop
holds rsvg-convert moved/share/icons/hicolor/scalable/apps/quarterturn.svg -o icon.png

source moved/share/bash-completion/completions/quarterturn
offers() {
    COMP_WORDS=("$program" "$@") COMP_CWORD=$# COMPREPLY=()
    _quarterturn
    echo "${COMPREPLY[*]}"
}
same "$(offers ex)" "export examples"
same "$(offers solve clocks-le)" clocks-lesson
same "$(offers export lock --th)" --theme
same "$(offers export lock --theme p)" print
same "$(offers code chase j)" java
same "$(offers export lock --diagram ro)" rotation
same "$(offers lesson : lock-)" lock-bitmask
manual=$(sed 's/\\-/-/g' moved/share/man/man1/quarterturn.1)
for option in $(offers export -) $(offers random -) $(offers solve -) $(offers check -); do
    holds grep -qwe "$option" <<<"$manual"
done

# The library, by the example in the docs.
sed -n '/^```c$/,/^```$/{/```/!p}' "$root/docs/trace.md" >example.c
export PKG_CONFIG_PATH=$(dirname "$(find "$PWD/moved" -name quarterturn.pc)")
holds cc -std=c99 -Wall -Werror example.c $(pkg-config --cflags --libs quarterturn) -o example
same "$(./example)" $'2 turns\nturn'
library=$(find moved -name 'libquarterturn.so.1')
same "$(nm -D --defined-only "$library" | grep -vc ' qturn_')" 0
same "$(objdump -p "$library" | grep NEEDED | grep -vc 'libc\.\|libpthread\|ld-linux')" 0

holds cpack --config "$build/CPackConfig.cmake" -B "$PWD/packed" >/dev/null
has "$(dpkg-deb -f packed/*.deb Depends)" libsdl2-2
has "$(dpkg-deb -f packed/*.deb Depends)" libsdl2-ttf
has "$(dpkg-deb -f packed/*.deb Depends)" libgif
holds dpkg-deb -x packed/*.deb unpacked
same "$(ls unpacked/usr/share/doc/quarterturn | xargs)" "D2Coding-LICENSE.txt Pretendard-LICENSE.txt copyright"
for holder in "Kil Hyung-jin" Adobe "Inter Project" "M+ FONTS" NAVER; do
    holds grep -q "^Copyright.*$holder" unpacked/usr/share/doc/quarterturn/copyright
done
same "$(ls unpacked/usr/share/man/man1)" quarterturn.1.gz
holds cmp <(gzip -dc unpacked/usr/share/man/man1/quarterturn.1.gz) "$root/app/install/quarterturn.1"
holds unpacked/usr/bin/quarterturn export clocks-lesson --lang ko -o 그림.png
holds quarterturn export clocks-lesson --lang ko -o expected.png
holds cmp 그림.png expected.png
finish
