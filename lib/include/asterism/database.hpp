#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "asterism/geometry.hpp"
#include "asterism/image.hpp"
#include "asterism/query.hpp"
#include "asterism/result.hpp"
#include "asterism/runtime.hpp"
#include "asterism/span.hpp"

namespace asterism {

enum class Method {
  joint,     ///< The default: keypoints and duplets, with colour. For anyone who wants the answer.
  pca_sift,  ///< The reference-point paper.
  duplets,   ///< The patch-duplet paper.
};

/// Fixed when a database is made, and saved with it.
struct DatabaseOptions {
  Method method = Method::joint;
  /// Photos are reduced to about this many pixels squared in area, from 64 to 8192.
  int working_size = 640;
  /// The most features kept for a view, up to 4096. Fewer make a smaller, faster, less sure database.
  int view_features = 1320;
  /// A view keeps a thumbnail of about this many pixels squared in area, from 16 to 512, to check
  /// detections and to refine poses and masks.
  int thumbnail_size = 128;
  /// Looks at small photos at twice their resolution too. Finds smaller objects, in four times the memory.
  bool upsample = true;
  /// Projects patch duplets to fewer values (the paper's section 7). Only for Method::duplets.
  bool duplet_pca = false;

  /// For microcontrollers: 320×240 frames in under 1 MB of heap.
  static DatabaseOptions small();
};

/// What the caller knows about a photo being enrolled.
struct ViewLabel {
  std::string object{};
  /// Reported with detections; the photo's path, for example.
  std::string name{};
  std::optional<Pose> pose{};
  /// As large as the photo, and white on the object. Without it, the photo's alpha serves if it has any.
  ImageView mask{};
};

/// Why an enrolled view may disappoint. The view is added all the same.
struct Advice {
  bool blank = false;    ///< Almost nothing to recognise it by.
  bool blurred = false;  ///< Out of focus or shaken.
  bool tiny = false;     ///< The object covers very few pixels.
};

/// An enrolled view.
struct ViewInfo {
  std::string object, name;
  std::optional<Pose> pose;
  int width = 0, height = 0;
  std::size_t feature_count = 0;
};

/// What adding a view did.
struct Enrolment {
  std::size_t feature_count = 0;
  Advice advice;
  /// The object already had this very photo, so there is still one view of it.
  bool already_enrolled = false;
  /// That view now has this call's pose or mask in place of the one it had.
  bool updated = false;
  /// An enrolled view, of any object, that looks the same as this one.
  std::optional<ViewInfo> repeats;
};

struct View;
class Store;

/// A photo analysed but not yet added, so that many can be analysed at once.
struct LearntView {
  std::shared_ptr<const View> view;
  Advice advice;
};

/// Objects learnt from photos. Const calls are safe from many threads; the others need the database to
/// themselves. A call that fails leaves it as it was. Answers depend on the views held, not on their history.
class Database {
 public:
  /// Empty, with the default options, as is one that has been moved from. Copies are cheap and independent.
  Database() = default;
  /// `tables` replaces the method's built-in ones with the output of `asterism train-pca`.
  static Result<Database> create(const DatabaseOptions& options, Bytes tables = {});

  /// Copies `bytes`, as written by `save`.
  static Result<Database> load(Bytes bytes);
  /// Uses `bytes` where they lie, without a copy: they must stay unchanged while the database or a copy
  /// of it lives. `owner` is kept for that long.
  static Result<Database> open_in_place(Bytes bytes, std::shared_ptr<const void> owner = {});
  /// Hands the file to `write` piece by piece. The same views always give the same bytes.
  Status save(const std::function<Status(Bytes)>& write) const;
  Result<std::vector<std::uint8_t>> save() const;

  /// A photo that the object already has stays one view: under the same name it takes the new pose and
  /// mask, and of two names it keeps the shorter. Another name with another pose or mask is another view.
  Result<Enrolment> add(const ImageView& photo, const ViewLabel& label, const Runtime& runtime = {});
  /// `add` in two halves: the slow one is const, so it can run on many threads.
  Result<LearntView> learn(const ImageView& photo, const ViewLabel& label, const Runtime& runtime = {}) const;
  Result<Enrolment> add(const LearntView& learnt);
  /// Whether `add` would find it already enrolled.
  bool holds(const LearntView& learnt) const;

  /// Returns how many views went.
  Result<std::size_t> remove(std::string_view object);
  Result<std::size_t> remove_view(std::string_view object, std::string_view name);
  /// Adds the views of a database with the same options and tables.
  Status merge(const Database& other);

  /// Finding nothing is a success.
  Result<Answer> query(const ImageView& photo, const QueryOptions& options = {},
                       const Runtime& runtime = {}) const;

  DatabaseOptions options() const;
  std::size_t view_count() const;
  /// Sorted by object, then by name.
  std::vector<ViewInfo> views() const;
  /// Sorted.
  std::vector<std::string> objects() const;

 private:
  static Result<Database> holding(Result<std::shared_ptr<Store>> store);

  std::shared_ptr<Store> store_;
};

}  // namespace asterism
