#include "recognize/database_file.hpp"

#include <algorithm>

#include "recognize/checksum.hpp"
#include "recognize/view_record.hpp"

namespace asterism {
namespace {

constexpr std::uint8_t database_magic[8] = {'A', 'S', 'T', 'E', 'R', 'I', 'S', 'M'};
constexpr std::uint32_t database_version = 1;
constexpr std::size_t database_head_bytes = 64;

Error damaged_database(const char* fault) {
  return {ErrorCode::corrupt, std::string("the database is damaged: ").append(fault)};
}

/// All but the checksum.
void write_store_contents(const Store& store, const IndexPart& index, std::uint64_t file_size,
                          ByteWriter& out) {
  const Recipe& recipe = store.recipe();
  out.bytes({database_magic, sizeof database_magic});
  out.u32(database_version);
  out.u32(std::uint32_t(store.views().size()));
  out.u64(file_size);
  write_options(recipe.options, out);
  for (const std::size_t count : {recipe.stages->descriptor_size(), std::size_t(recipe.stages->key_bits()),
                                  recipe.tables.size(), index.starts.size(), index.ids.size()}) {
    out.u32(std::uint32_t(count));
  }
  out.bytes(recipe.tables);
  out.align(8);
  for (const std::shared_ptr<const View>& view : store.views()) write_view(*view, out);
  out.array<KeyBlock, std::uint32_t>(index.blocks);
  out.array(index.signatures);
  out.array(index.ids);
  out.array(index.starts);
  out.align(8);
  out.zeros(overread_bytes);
}

/// What can be told from the head alone, and so at once.
Status check_database_head(Bytes file) {
  if (file.empty()) return Error{ErrorCode::corrupt, "not an Asterism database: it is empty"};
  if (!std::equal(file.begin(), file.begin() + std::min(file.size(), sizeof database_magic),
                  database_magic)) {
    return Error{ErrorCode::corrupt, "not an Asterism database"};
  }
  ByteReader in(file);
  in.bytes(sizeof database_magic);
  const std::uint32_t version = in.u32();
  if (version > database_version) {
    std::string message = "the database has format version ";
    message.append(std::to_string(version)).append(", which needs a newer release of Asterism");
    return Error{ErrorCode::unsupported, message};
  }
  in.u32();
  const std::uint64_t size = in.u64();
  if (file.size() < database_head_bytes + overread_bytes + 8 || file.size() < size)
    return damaged_database("it is cut short");
  if (file.size() > size) return damaged_database("it is longer than it says");
  if (version == 0) return damaged_database("it has no format version");
  return {};
}

Result<Store::ViewList> read_store_views(ByteReader& in, std::uint32_t count, const Recipe& recipe,
                                         const Owner& owner) {
  if (count > InvertedFile::max_views || count > in.left() / view_head_bytes) {
    return damaged_database("it claims more views than it has room for");
  }
  // One allocation for all.
  const auto block = std::make_shared<std::vector<View>>(count);
  Store::ViewList views(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    std::optional<View> view = read_view(in, recipe, owner);
    if (!view) return damaged_database("a view has an impossible size or value");
    if (i > 0 && !view_precedes(*views[i - 1], *view)) return damaged_database("its views are out of order");
    (*block)[i] = std::move(*view);
    views[i] = {block, &(*block)[i]};
  }
  return views;
}

/// Whether there are as many entries as features, and each names a feature that exists.
bool indexes_these_views(const IndexPart& index, Views views, bool indexed) {
  // Ids of views past the last all meet the final zero.
  std::vector<std::uint16_t> counts(views.size() + 1);
  std::uint64_t features = 0;
  for (std::size_t i = 0; i < views.size(); ++i)
    features += counts[i] = std::uint16_t(views[i]->frames.size());
  bool valid = index.ids.size() == (indexed ? features : 0);
  for (const std::uint32_t id : index.ids) {
    valid &= InvertedFile::feature_of(id) <
             counts[std::min<std::size_t>(id >> InvertedFile::feature_bits, views.size())];
  }
  return valid;
}

}  // namespace

Status write_store(const Store& store, const ByteWriter::Sink& sink) {
  const IndexPart index = store.index().compacted();
  ByteWriter counter;
  write_store_contents(store, index, 0, counter);
  Checksum checksum;
  ByteWriter out([&](Bytes piece) {
    checksum.add(piece);
    return sink(piece);
  });
  write_store_contents(store, index, counter.size() + 8, out);
  out.flush();
  out.u64(checksum.value());
  return out.flush();
}

Result<std::shared_ptr<Store>> read_store(Bytes file, FileUse use, Owner owner) {
  if (const Status head = check_database_head(file); !head) return head.error();
  if (use == FileUse::copied || reinterpret_cast<std::uintptr_t>(file.data()) % 8 != 0) {
    file = {owned_copy(file, owner), file.size()};
  }
  const Bytes contents = file.subspan(0, file.size() - 8);
  if (checksum_of(contents) != ByteReader(file.subspan(contents.size(), 8)).u64()) {
    return damaged_database("its checksum is wrong");
  }

  ByteReader in(contents);
  in.bytes(sizeof database_magic + 4);
  const std::uint32_t view_count = in.u32();
  in.u64();
  const DatabaseOptions options = read_options(in);
  const std::uint32_t descriptor_size = in.u32(), key_bits = in.u32(), table_size = in.u32();
  const std::uint32_t start_count = in.u32(), entry_count = in.u32();
  const Bytes tables = in.bytes(table_size);
  in.align(8);
  if (in.overran()) return damaged_database("its tables do not fit in it");
  Result<Recipe> recipe = make_recipe(options, tables, owner);
  if (!recipe && recipe.error().code == ErrorCode::unsupported) return recipe.error();
  if (!recipe) return damaged_database(recipe.error().message.c_str());
  const int bits = recipe->stages->key_bits();
  if (descriptor_size != recipe->stages->descriptor_size() || key_bits != std::uint32_t(bits)) {
    return damaged_database("its descriptors or keys are not those of its method");
  }

  Result<Store::ViewList> views = read_store_views(in, view_count, *recipe, owner);
  if (!views) return views.error();
  IndexPart index;
  index.blocks = in.array<KeyBlock, std::uint32_t>(IndexPart::block_count(bits), owner);
  index.signatures = in.array<std::uint64_t>(entry_count, owner);
  index.ids = in.array<std::uint32_t>(entry_count, owner);
  index.starts = in.array<std::uint32_t>(start_count, owner);
  index.owner = std::move(owner);
  in.align(8);
  if (in.overran() || in.left() != overread_bytes || !index.is_consistent(bits) ||
      !indexes_these_views(index, *views, bits != 0)) {
    return damaged_database("its index does not fit its views");
  }
  return std::make_shared<Store>(std::move(*recipe), std::move(*views),
                                 InvertedFile(bits, std::move(index), view_count));
}

}  // namespace asterism
